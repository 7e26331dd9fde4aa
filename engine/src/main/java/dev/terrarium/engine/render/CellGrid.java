package dev.terrarium.engine.render;

import dev.terrarium.engine.text.Glyph;
import dev.terrarium.engine.text.Glyphs;
import java.util.Arrays;
import java.util.List;

/** Glyphs in cells. Each cell keeps the depth of what it shows, so things go in in any order and nothing is sorted. */
public final class CellGrid {
    /** The depth of a cell that nothing has been drawn in. */
    static final long EMPTY = Long.MIN_VALUE;

    private static final byte WHOLE = 0;
    private static final byte LEFT_HALF = 1;
    private static final byte RIGHT_HALF = 2;

    private final int[] glyphs;
    private GlyphCodes codes = new GlyphCodes();
    private boolean hasWideGlyphs;
    private int firstColumn;
    private int firstRow;
    private int endColumn;
    private int endRow;
    final int[] foregrounds;
    final int[] backgrounds;
    final long[] glyphDepths;
    final long[] backgroundDepths;
    private final byte[] parts;
    private final int columns;
    private final int rows;
    private final Glyphs splitter;

    CellGrid(int columns, int rows, Glyphs splitter) {
        this.columns = columns;
        this.rows = rows;
        this.splitter = splitter;
        glyphs = new int[columns * rows];
        parts = new byte[glyphs.length];
        foregrounds = new int[glyphs.length];
        backgrounds = new int[glyphs.length];
        glyphDepths = new long[glyphs.length];
        backgroundDepths = new long[glyphs.length];
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public String glyph(int cell) {
        return codes.glyphOf(glyphs[cell]);
    }

    /** What the glyphs' numbers mean. Frames can be compared by number for as long as this is the same object. */
    public GlyphCodes codes() {
        return codes;
    }

    /** Copies the start of a row into the same row of arrays that are {@code width} wide. */
    public void copyRow(int row, int width, int[] toGlyphs, int[] toForegrounds, int[] toBackgrounds) {
        System.arraycopy(glyphs, row * columns, toGlyphs, row * width, width);
        System.arraycopy(foregrounds, row * columns, toForegrounds, row * width, width);
        System.arraycopy(backgrounds, row * columns, toBackgrounds, row * width, width);
    }

    public int foreground(int cell) {
        return foregrounds[cell];
    }

    public int background(int cell) {
        return backgrounds[cell];
    }

    void clear(int background) {
        codes = codes.isFull() ? new GlyphCodes() : codes;
        hasWideGlyphs = false;
        Arrays.fill(glyphs, GlyphCodes.BLANK);
        Arrays.fill(parts, WHOLE);
        Arrays.fill(foregrounds, ColorCode.DEFAULT);
        Arrays.fill(backgrounds, background);
        Arrays.fill(glyphDepths, EMPTY);
        Arrays.fill(backgroundDepths, EMPTY);
    }

    void clipTo(int left, int top, int right, int bottom) {
        firstColumn = Math.max(0, left);
        firstRow = Math.max(0, top);
        endColumn = Math.min(columns, right);
        endRow = Math.min(rows, bottom);
    }

    /** Whether a cell of the grid has a glyph that is nearer than a depth. */
    public boolean hides(int column, int row, long depth) {
        return glyphDepths[row * columns + column] > depth;
    }

    public void put(int column, int row, String text, int foreground, int background, long depth) {
        if (row < firstRow || row >= endRow) {
            return;
        }
        if (text.length() == 1 && Glyphs.isPlain(text.charAt(0))) {
            putCell(column, row, text.charAt(0), WHOLE, foreground, background, depth);
        } else {
            putText(column, row, text, foreground, background, depth);
        }
    }

    private void putText(int column, int row, String text, int foreground, int background, long depth) {
        if (Glyphs.isPlain(text)) {
            for (int i = 0; i < text.length() && column + i < columns; i++) {
                putCell(column + i, row, text.charAt(i), WHOLE, foreground, background, depth);
            }
            return;
        }
        List<Glyph> split = splitter.of(text);
        for (int i = 0, x = column; i < split.size() && x < columns; i++) {
            Glyph glyph = split.get(i);
            hasWideGlyphs |= glyph.wide();
            putCell(
                    x++,
                    row,
                    codes.codeOf(glyph.text()),
                    glyph.wide() ? LEFT_HALF : WHOLE,
                    foreground,
                    background,
                    depth);
            if (glyph.wide()) {
                putCell(x++, row, GlyphCodes.RIGHT_HALF, RIGHT_HALF, foreground, background, depth);
            }
        }
    }

    private void putCell(int column, int row, int glyph, byte part, int foreground, int background, long depth) {
        if (column < firstColumn || column >= endColumn) {
            return;
        }
        int cell = row * columns + column;
        if (depth >= glyphDepths[cell] && foreground != ColorCode.NONE) {
            glyphDepths[cell] = depth;
            glyphs[cell] = glyph;
            parts[cell] = part;
            foregrounds[cell] = foreground;
        }
        if (background != ColorCode.NONE && depth >= backgroundDepths[cell]) {
            backgroundDepths[cell] = depth;
            backgrounds[cell] = background;
        }
    }

    void overwrite(int cell, String glyph, int foreground, int background) {
        glyphs[cell] = codes.codeOf(glyph);
        parts[cell] = WHOLE;
        foregrounds[cell] = foreground;
        backgrounds[cell] = background;
    }

    /** Blanks each half of a wide glyph whose other half is covered or off the edge, and gives whole ones one background. */
    void mendWideGlyphs() {
        for (int cell = 0; hasWideGlyphs && cell < glyphs.length; cell++) {
            if (parts[cell] == LEFT_HALF
                    && (cell + 1) % columns != 0
                    && parts[cell + 1] == RIGHT_HALF
                    && glyphDepths[cell] == glyphDepths[cell + 1]) {
                backgrounds[cell + 1] = backgrounds[cell];
                cell++;
            } else if (parts[cell] != WHOLE) {
                glyphs[cell] = GlyphCodes.BLANK;
            }
        }
    }
}
