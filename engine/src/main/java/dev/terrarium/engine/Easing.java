package dev.terrarium.engine;

/** How a {@link Tween} speeds up and slows down. */
public enum Easing {
    /** At a steady pace. */
    LINEAR,
    /** Slow at first. */
    IN,
    /** Slow at last. */
    OUT,
    /** Slow at both ends. */
    IN_OUT,
    /** Past the end, and back. */
    OVERSHOOT;

    private static final float OVERSHOOT_PULL = 1.7f;

    /** How far it has come, from 0 at the start to 1 at the end, when this much of the time has gone. */
    public float apply(float time) {
        float left = 1 - time;
        return switch (this) {
            case LINEAR -> time;
            case IN -> time * time;
            case OUT -> 1 - left * left;
            case IN_OUT -> time * time * (3 - 2 * time);
            case OVERSHOOT -> 1 - left * left * (left - OVERSHOOT_PULL * time);
        };
    }
}
