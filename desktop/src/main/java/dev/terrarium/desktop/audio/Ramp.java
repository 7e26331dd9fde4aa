package dev.terrarium.desktop.audio;

/** A level that moves to its target a little in each frame, since a jump would click. */
final class Ramp {
    /** The time for a change from 0 to 1 that should seem immediate. */
    static final float QUICK_SECONDS = 0.01f;

    private double level;
    private double target;
    private double step = 1;

    Ramp(float level) {
        jumpTo(level);
    }

    void jumpTo(float newLevel) {
        level = newLevel;
        target = newLevel;
    }

    /** It moves at the speed that covers 0 to 1 in so many seconds. */
    void moveTo(float newTarget, float seconds) {
        target = newTarget;
        step = 1.0 / (Math.max(seconds, QUICK_SECONDS) * Mixer.RATE);
    }

    float next() {
        if (level != target) {
            level = level < target ? Math.min(target, level + step) : Math.max(target, level - step);
        }
        return (float) level;
    }

    double framesToTarget() {
        return Math.abs(target - level) / step;
    }
}
