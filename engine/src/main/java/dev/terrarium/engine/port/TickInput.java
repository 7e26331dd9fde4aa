package dev.terrarium.engine.port;

import java.util.List;
import java.util.Optional;

/**
 * All that enters a game from outside in one tick. Keys are their codes.
 *
 * @param pointer empty until the pointer has first moved
 */
public record TickInput(
        List<Integer> pressed,
        List<Integer> down,
        List<Integer> released,
        List<Press> presses,
        Optional<Point> pointer) {
    public static final TickInput NONE = new TickInput(List.of(), List.of(), List.of(), List.of(), Optional.empty());

    /** A key that went down, or repeated. */
    public record Press(int key, boolean shift, boolean control, boolean alt) {}

    /** A place on the screen. */
    public record Point(float x, float y) {}

    /** The input of the next tick, if the player does nothing. */
    public TickInput continued() {
        return new TickInput(List.of(), down, List.of(), List.of(), pointer);
    }
}
