package dev.terrarium.desktop.audio;

import dev.terrarium.engine.Maths;

/** Plays a track at the mixer's rate: once, or round and round until it has faded out. */
final class Playback implements Voice {
    private final Track track;
    private final Track.Reader reader;
    private final Ramp left = new Ramp(0);
    private final Ramp right = new Ramp(0);
    private final Ramp fade = new Ramp(1);

    // The place in the track is so far from one frame to the next.
    private final float[] before = new float[2];
    private final float[] after = new float[2];
    private double between = 2;
    private double step;

    /** The frames of the track that are still to be read. */
    private long unread;

    private boolean stopping;

    private Playback(Track track, long frames, float volume, float pitch, float pan) {
        this.track = track;
        this.reader = track.open();
        this.unread = frames;
        adjust(volume, pitch, pan);
        left.jumpTo(gain(volume, -pan));
        right.jumpTo(gain(volume, pan));
    }

    static Playback once(Track track, float volume, float pitch, float pan) {
        return new Playback(track, track.frames(), volume, pitch, pan);
    }

    static Playback looping(Track track, float volume, float pitch, float pan, float fadeSeconds) {
        Playback playback = new Playback(track, track.frames() == 0 ? 0 : Long.MAX_VALUE / 2, volume, pitch, pan);
        playback.fade.jumpTo(0);
        playback.fade.moveTo(1, fadeSeconds);
        return playback;
    }

    /** The near speaker keeps its level, so a sound in the middle is as it was recorded. */
    private static float gain(float volume, float towards) {
        return volume * Math.min(1, 1 + towards);
    }

    void adjust(float volume, float pitch, float pan) {
        left.moveTo(gain(volume, -pan), Ramp.QUICK_SECONDS);
        right.moveTo(gain(volume, pan), Ramp.QUICK_SECONDS);
        step = (double) pitch * track.rate() / Mixer.RATE;
    }

    void stop(float fadeSeconds) {
        stopping = true;
        fade.moveTo(0, fadeSeconds);
    }

    @Override
    public void addTo(float[] sum) {
        for (int at = 0; at < sum.length && advance(); at += 2) {
            // Along a sine, two pieces of music that cross keep their loudness. Along a line it would dip.
            float faded = fade.next();
            float strength = faded == 1 ? 1 : (float) Math.sin(faded * Math.PI / 2);
            sum[at] += strength * left.next() * Maths.lerp(before[0], after[0], (float) between);
            sum[at + 1] += strength * right.next() * Maths.lerp(before[1], after[1], (float) between);
            between += step;
        }
    }

    /** Returns false once the place is past the last frame, which has itself as the one after it. */
    private boolean advance() {
        for (; between >= 1 && unread >= 0; between--, unread--) {
            System.arraycopy(after, 0, before, 0, 2);
            if (unread > 0) {
                reader.next(after);
            }
        }
        return between < 1;
    }

    @Override
    public double framesLeft() {
        double toTheEnd = Math.max(0, (unread + 2 - between) / step);
        return stopping ? Math.min(toTheEnd, fade.framesToTarget()) : toTheEnd;
    }
}
