package dev.terrarium.engine;

/**
 * What a {@link Painter} draws on. Whatever falls outside it is left out. Within a layer, what is drawn later is on top,
 * and all of it is above that layer's sprites. Control characters are drawn as U+FFFD, so any text is safe.
 */
public final class Canvas {
    /** The layer in which each painter starts, above sprites in any ordinary layer. */
    public static final int UI_LAYER = 1_000_000;

    /** Sprites are ordered by entity index, which stays below this. */
    private static final long FIRST_ORDER = 1L << 31;

    private final Frame frame;
    private final long frameNumber;
    private int layer;
    private long order = FIRST_ORDER;

    Canvas(Frame frame, long frameNumber) {
        this.frame = frame;
        this.frameNumber = frameNumber;
    }

    /** The width in cells. */
    public int columns() {
        return frame.columns();
    }

    /** The height in cells. */
    public int rows() {
        return frame.rows();
    }

    /** The number of this frame, from 1. */
    public long frameNumber() {
        return frameNumber;
    }

    /** Draws in this layer from now on. */
    public void layer(int newLayer) {
        layer = newLayer;
    }

    /** How many cells the text would fill. */
    public int widthOf(String text) {
        return frame.widthOf(text);
    }

    /** Draws a line of text on no background. */
    public void text(int column, int row, String text, Color foreground) {
        text(column, row, text, foreground, Color.NONE);
    }

    /** Draws a line of text. */
    public void text(int column, int row, String text, Color foreground, Color background) {
        frame.put(column, row, text, foreground, background, nextDepth());
    }

    /** Blanks a rectangle, as the ground of a panel. */
    public void fill(int column, int row, int width, int height, Color background) {
        repeat(column, row, width, height, " ", Color.DEFAULT, background);
    }

    /** Draws the outermost cells of a rectangle, on no background. One that is narrower than 2 cells has no border. */
    public void border(int column, int row, int width, int height, Border border, Color color) {
        if (width < 2 || height < 2) {
            return;
        }
        long right = (long) column + width - 1;
        long bottom = (long) row + height - 1;
        repeat(column, row, width, 1, border.horizontal(), color, Color.NONE);
        repeat(column, bottom, width, 1, border.horizontal(), color, Color.NONE);
        repeat(column, row, 1, height, border.vertical(), color, Color.NONE);
        repeat(right, row, 1, height, border.vertical(), color, Color.NONE);
        repeat(column, row, 1, 1, border.topLeft(), color, Color.NONE);
        repeat(right, row, 1, 1, border.topRight(), color, Color.NONE);
        repeat(column, bottom, 1, 1, border.bottomLeft(), color, Color.NONE);
        repeat(right, bottom, 1, 1, border.bottomRight(), color, Color.NONE);
    }

    /** Fills the bottom row with text at each end. Where the two would meet, the left is cut short. */
    public void statusBar(String left, Color leftColor, String right, Color rightColor) {
        int row = rows() - 1;
        int rightColumn = columns() - widthOf(right);
        fill(0, row, columns(), 1, Color.DEFAULT);
        text(0, row, left, leftColor);
        if (!right.isEmpty()) {
            text(rightColumn - 1, row, " " + right, rightColor);
        }
    }

    private void repeat(
            long column, long row, int width, int height, String glyph, Color foreground, Color background) {
        long depth = nextDepth();
        for (long y = Math.max(0, row); y < Math.min(rows(), row + height); y++) {
            for (long x = Math.max(0, column); x < Math.min(columns(), column + width); x++) {
                frame.put((int) x, (int) y, glyph, foreground, background, depth);
            }
        }
    }

    private long nextDepth() {
        return Frame.depth(layer, order++);
    }
}
