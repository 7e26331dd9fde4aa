package dev.terrarium.desktop.audio;

/** A triangle wave that swells for a moment and then dies away, so that neither end clicks. */
final class Note implements Voice {
    private static final int ATTACK_FRAMES = Mixer.RATE / 200;

    private final double cyclesPerFrame;
    private final int length;
    private final float volume;
    private int played;

    Note(float hertz, float seconds, float volume) {
        this.cyclesPerFrame = (double) hertz / Mixer.RATE;
        this.length = Math.round(seconds * Mixer.RATE);
        this.volume = volume;
    }

    @Override
    public void addTo(float[] sum) {
        for (int at = 0; at < sum.length && played < length; at += 2, played++) {
            double wave = 4 * Math.abs((played * cyclesPerFrame + 0.75) % 1 - 0.5) - 1;
            double envelope = Math.min(1, (double) played / ATTACK_FRAMES) * (1 - (double) played / length);
            float sample = (float) (wave * envelope * volume * Short.MAX_VALUE);
            sum[at] += sample;
            sum[at + 1] += sample;
        }
    }

    @Override
    public double framesLeft() {
        return length - played;
    }
}
