package dev.terrarium.engine.port;

import java.util.List;
import java.util.Optional;

/**
 * All that enters a simulation from outside in one tick. A game with players gets their actions and orders, and any other gets
 * keys, as their codes, and the pointer.
 *
 * @param pointer empty until the pointer has first moved
 * @param seats those that are taken, in order
 */
public record TickInput(
        List<Integer> pressed,
        List<Integer> down,
        List<Integer> released,
        List<Press> presses,
        Optional<Point> pointer,
        List<SeatInput> seats,
        List<Object> orders) {
    public static final TickInput NONE = new TickInput(List.of(), List.of(), List.of(), List.of(), Optional.empty());

    /** A key that went down, or repeated. */
    public record Press(int key, boolean shift, boolean control, boolean alt) {}

    /** A place on the screen. */
    public record Point(float x, float y) {}

    public TickInput(
            List<Integer> pressed,
            List<Integer> down,
            List<Integer> released,
            List<Press> presses,
            Optional<Point> pointer) {
        this(pressed, down, released, presses, pointer, List.of(), List.of());
    }

    public TickInput withPlayers(List<SeatInput> newSeats, List<Object> newOrders) {
        return new TickInput(pressed, down, released, presses, pointer, newSeats, newOrders);
    }

    /** The input of the next tick, if the players do nothing. */
    public TickInput continued() {
        return new TickInput(
                List.of(),
                down,
                List.of(),
                List.of(),
                pointer,
                seats.isEmpty()
                        ? seats
                        : seats.stream().map(SeatInput::continued).toList(),
                List.of());
    }
}
