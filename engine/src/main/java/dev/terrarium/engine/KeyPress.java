package dev.terrarium.engine;

import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;

/**
 * A key went down, or repeated. Read these with an {@link EventReader}: each reader sees each press once, however many
 * ticks a frame holds.
 *
 * @param shift false for a character, which shows its shift in itself
 */
@Event(name = "terrarium.KeyPress")
public record KeyPress(Key key, boolean shift, boolean control, boolean alt) {
    /** A press with no modifier. */
    public static KeyPress of(Key key) {
        return new KeyPress(key, false, false, false);
    }
}
