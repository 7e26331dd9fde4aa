package dev.terrarium.engine.port;

import java.util.Map;
import java.util.Set;

/**
 * One player's actions in one tick.
 *
 * @param values of those that are not at rest, from {@code -FULL} to {@code FULL}. A direction has two, whose names end in ".x" and ".y".
 * @param pressed the buttons that went down, which may have come up again by now
 */
public record SeatInput(int seat, Map<String, Integer> values, Set<String> pressed) {
    public static final int MOST_SEATS = 8;
    public static final int FULL = 127;

    SeatInput continued() {
        return new SeatInput(seat, values, Set.of());
    }
}
