package dev.terrarium.engine.grid;

import dev.terrarium.engine.Key;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The eight ways from a cell, clockwise from north, which is up. */
public enum Direction {
    /** Up. */
    NORTH(0, -1, "↑", "k8", Key.UP),
    /** Up and right. */
    NORTH_EAST(1, -1, "↗", "u9", Key.PAGE_UP),
    /** Right. */
    EAST(1, 0, "→", "l6", Key.RIGHT),
    /** Down and right. */
    SOUTH_EAST(1, 1, "↘", "n3", Key.PAGE_DOWN),
    /** Down. */
    SOUTH(0, 1, "↓", "j2", Key.DOWN),
    /** Down and left. */
    SOUTH_WEST(-1, 1, "↙", "b1", Key.END),
    /** Left. */
    WEST(-1, 0, "←", "h4", Key.LEFT),
    /** Up and left. */
    NORTH_WEST(-1, -1, "↖", "y7", Key.HOME);

    /** The straight ones come first, so that a search prefers them where it has the choice. */
    static final List<Direction> STRAIGHT_FIRST =
            List.of(NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST);

    private final int dx;
    private final int dy;
    private final String arrow;
    private final String characters;
    private final int keyCode;

    Direction(int dx, int dy, String arrow, String characters, Key key) {
        this.dx = dx;
        this.dy = dy;
        this.arrow = arrow;
        this.characters = characters;
        this.keyCode = key.code();
    }

    /** The direction of an arrow, a vi key in either case, or a keypad key with or without Num Lock. */
    public static Optional<Direction> of(Key key) {
        return Arrays.stream(values())
                .filter(way -> key.code() < 0
                        ? key.code() == way.keyCode
                        : way.characters.indexOf(Character.toLowerCase(key.code())) >= 0)
                .findFirst();
    }

    /** -1, 0 or 1, to the right. */
    public int dx() {
        return dx;
    }

    /** -1, 0 or 1, downwards. */
    public int dy() {
        return dy;
    }

    /** An arrow that points this way, one cell wide. */
    public String arrow() {
        return arrow;
    }

    /** The direction so many eighths of a circle further clockwise. 4 gives the opposite. */
    @SuppressWarnings("EnumOrdinal") // They are declared clockwise.
    public Direction turned(int eighths) {
        return values()[(ordinal() + eighths) & 7];
    }
}
