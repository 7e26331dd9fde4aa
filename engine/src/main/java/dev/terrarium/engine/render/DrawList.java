package dev.terrarium.engine.render;

import dev.terrarium.engine.text.Glyphs;

/**
 * One frame, for any display: a grid of glyph cells, and marks in screen pixels. Both carry depths, so they interleave
 * by layer. What lies off the screen, or at NaN, is dropped as it is added.
 */
public final class DrawList {
    public static final int CELL_WIDTH = 6;
    public static final int CELL_HEIGHT = 12;

    /** Past this a float no longer holds whole pixels, and a mark is dropped. */
    private static final float LARGEST_MARK = 1 << 24;

    final Marks marks = new Marks();
    final Glyphs splitter = new Glyphs();
    private CellGrid grid = new CellGrid(0, 0, splitter);
    private int width;
    private int height;
    private int background;

    /** Higher is nearer to the viewer. {@code order} has 32 bits. */
    public static long depth(int layer, long order) {
        return Math.max(CellGrid.EMPTY + 1, (long) layer << 32 | order);
    }

    /** Starts a frame of this many screen pixels, with a grid of this many cells. */
    public void begin(int newWidth, int newHeight, int columns, int rows, int backgroundCode) {
        width = newWidth;
        height = newHeight;
        background = backgroundCode;
        marks.size = 0;
        if (grid.columns() != columns || grid.rows() != rows) {
            grid = new CellGrid(columns, rows, splitter);
        }
        grid.clear(background);
    }

    public CellGrid grid() {
        return grid;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int backgroundRgb() {
        return ColorCode.toRgb(background, ColorCode.DEFAULT_BACKGROUND_RGB);
    }

    /** How many marks are on the screen. */
    public int markCount() {
        return marks.size;
    }

    public int widthOf(String text) {
        return splitter.width(text);
    }

    /** A stroke of 0 fills it. */
    public void box(float left, float top, float w, float h, float stroke, int argb, long depth) {
        if (shows(left, top, w, h, argb)) {
            marks.add(Marks.Kind.BOX, left, top, w, h, stroke, argb, depth);
        } else if (Math.max(w, h) >= LARGEST_MARK && Float.isFinite(left + w) && Float.isFinite(top + h)) {
            // An endless floor is cut off well outside the screen.
            float far = LARGEST_MARK / 4;
            float x = Math.max(left, -far);
            float y = Math.max(top, -far);
            box(x, y, Math.min(left + w, far) - x, Math.min(top + h, far) - y, stroke, argb, depth);
        }
    }

    public void circle(float left, float top, float diameter, float stroke, int argb, long depth) {
        if (shows(left, top, diameter, diameter, argb)) {
            marks.add(Marks.Kind.CIRCLE, left, top, diameter, diameter, stroke, argb, depth);
        }
    }

    public void line(float x, float y, float dx, float dy, float stroke, int argb, long depth) {
        float reach = stroke / 2 + 1;
        if (shows(
                Math.min(x, x + dx) - reach,
                Math.min(y, y + dy) - reach,
                Math.abs(dx) + 2 * reach,
                Math.abs(dy) + 2 * reach,
                argb)) {
            marks.add(Marks.Kind.LINE, x, y, dx, dy, stroke, argb, depth);
        }
    }

    /** A negative width or height mirrors it about its left or top edge. */
    public void image(Region region, float left, float top, float w, float h, int tint, long depth) {
        float x = Math.min(left, left + w);
        float y = Math.min(top, top + h);
        if (shows(x, y, Math.abs(w), Math.abs(h), tint)) {
            int mark = marks.add(Marks.Kind.IMAGE, x, y, Math.abs(w), Math.abs(h), 0, tint, depth);
            marks.content[mark] = region;
            marks.detail[mark] = (w < 0 ? Marks.FLIP_X : 0) | (h < 0 ? Marks.FLIP_Y : 0);
        }
    }

    /** Text that is not tied to the grid, with its first cell centred on the point. The colours are codes. */
    public void text(float x, float y, String text, int foreground, int textBackground, long depth) {
        float left = x - CELL_WIDTH / 2f;
        float top = y - CELL_HEIGHT / 2f;
        if (shows(left, top, 2f * CELL_WIDTH * text.length(), CELL_HEIGHT, -1)) {
            addText(left, top, CELL_WIDTH, CELL_HEIGHT, text, foreground, textBackground, depth);
        }
    }

    void addText(
            float left,
            float top,
            float cellWidth,
            float cellHeight,
            String text,
            int foreground,
            int textBackground,
            long depth) {
        int mark = marks.add(Marks.Kind.TEXT, left, top, cellWidth, cellHeight, 0, foreground, depth);
        marks.content[mark] = text;
        marks.detail[mark] = textBackground;
    }

    // Written so that NaN fails it.
    private boolean shows(float left, float top, float w, float h, int argb) {
        return w > 0
                && h > 0
                && left < width
                && top < height
                && left + w > 0
                && top + h > 0
                && w < LARGEST_MARK
                && h < LARGEST_MARK
                && argb >>> 24 != 0;
    }
}
