package dev.terrarium.engine;

/** The glyphs of a box's edges, each one cell wide. */
public record Border(
        String horizontal, String vertical, String topLeft, String topRight, String bottomLeft, String bottomRight) {
    /** Made of {@code -}, {@code |} and {@code +}. */
    public static final Border ASCII = new Border("-", "|", "+", "+", "+", "+");

    /** A single line. */
    public static final Border LINE = new Border("─", "│", "┌", "┐", "└", "┘");

    /** A single line with round corners. */
    public static final Border ROUNDED = new Border("─", "│", "╭", "╮", "╰", "╯");

    /** A double line. */
    public static final Border DOUBLE = new Border("═", "║", "╔", "╗", "╚", "╝");
}
