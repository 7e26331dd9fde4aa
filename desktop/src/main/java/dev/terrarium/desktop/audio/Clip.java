package dev.terrarium.desktop.audio;

/** A track that lies decoded in memory. */
final class Clip implements Track {
    private final short[] samples;
    private final int channels;
    private final float rate;

    Clip(short[] samples, int channels, float rate) {
        this.samples = samples;
        this.channels = channels;
        this.rate = rate;
    }

    /** What is too loud is clipped, and never wraps round. */
    static short toSample(double level) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(level)));
    }

    @Override
    public float rate() {
        return rate;
    }

    @Override
    public long frames() {
        return samples.length / channels;
    }

    @Override
    public Reader open() {
        return new Reader() {
            private int at;

            @Override
            public void next(float[] frame) {
                frame[0] = samples[at];
                frame[1] = samples[at + channels - 1];
                at = at + channels < samples.length ? at + channels : 0;
            }
        };
    }
}
