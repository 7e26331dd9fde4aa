package dev.terrarium.engine;

/** Two opposed controls, which work an {@link AxisAction}. Both are keys, or both are of a gamepad. */
public record Lever(Control negative, Control positive) {
    /** Refuses a key together with a part of a gamepad. */
    public Lever {
        Bindings.requireOneDevice(negative, positive);
    }
}
