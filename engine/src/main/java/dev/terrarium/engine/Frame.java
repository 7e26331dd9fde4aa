package dev.terrarium.engine;

import dev.terrarium.engine.text.Glyph;
import dev.terrarium.engine.text.Glyphs;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** A drawn picture of a game, as cells. The game reuses it, so it is valid until the next {@link Game#draw}. */
public final class Frame {
    private static final String BLANK = " ";
    private static final byte WHOLE = 0;
    private static final byte LEFT_HALF = 1;
    private static final byte RIGHT_HALF = 2;

    private final int columns;
    private final int rows;
    private final Glyphs splitter = new Glyphs();
    private final String[] glyphs;
    private final byte[] parts;
    private final int[] foregrounds;
    private final int[] backgrounds;
    // Each cell keeps the depth of what it shows, so things can be drawn in any order and nothing has to be sorted.
    private final long[] glyphDepths;
    private final long[] backgroundDepths;

    Frame(Size size) {
        columns = size.width();
        rows = size.height();
        glyphs = new String[columns * rows];
        parts = new byte[glyphs.length];
        foregrounds = new int[glyphs.length];
        backgrounds = new int[glyphs.length];
        glyphDepths = new long[glyphs.length];
        backgroundDepths = new long[glyphs.length];
    }

    /** The width in cells. */
    public int columns() {
        return columns;
    }

    /** The height in cells. */
    public int rows() {
        return rows;
    }

    /** A cell's glyph: a space if it is blank, and empty if it is the right half of a wide glyph. */
    public String glyph(int column, int row) {
        return glyphs[cell(column, row)];
    }

    /** The colour of a cell's glyph. */
    public Color foreground(int column, int row) {
        return new Color(foregrounds[cell(column, row)]);
    }

    /** The colour behind a cell's glyph. */
    public Color background(int column, int row) {
        return new Color(backgrounds[cell(column, row)]);
    }

    /** The glyphs, a string for each row. */
    public List<String> lines() {
        return IntStream.range(0, rows)
                .mapToObj(row -> String.join("", Arrays.copyOfRange(glyphs, row * columns, (row + 1) * columns)))
                .toList();
    }

    private int cell(int column, int row) {
        return Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns);
    }

    /** Higher is nearer to the viewer. {@code order} has 32 bits. */
    static long depth(int layer, long order) {
        return (long) layer << 32 | order;
    }

    int widthOf(String text) {
        return splitter.width(text);
    }

    void clear() {
        Arrays.fill(glyphs, BLANK);
        Arrays.fill(parts, WHOLE);
        Arrays.fill(foregrounds, Color.DEFAULT.code());
        Arrays.fill(backgrounds, Color.DEFAULT.code());
        Arrays.fill(glyphDepths, Long.MIN_VALUE);
        Arrays.fill(backgroundDepths, Long.MIN_VALUE);
    }

    void put(int column, int row, String text, Color foreground, Color background, long depth) {
        put(column, row, text, foreground.code(), background.code(), depth);
    }

    void put(int column, int row, String text, int foreground, int background, long depth) {
        if (row < 0 || row >= rows) {
            return;
        }
        if (text.length() == 1 && Glyphs.isPlain(text.charAt(0))) {
            putCell(column, row, text, WHOLE, foreground, background, depth);
        } else {
            putText(column, row, text, foreground, background, depth);
        }
    }

    private void putText(int column, int row, String text, int foreground, int background, long depth) {
        if (Glyphs.isPlain(text)) {
            for (int i = 0; i < text.length() && column + i < columns; i++) {
                putCell(column + i, row, Glyphs.plain(text.charAt(i)), WHOLE, foreground, background, depth);
            }
        } else {
            putGlyphs(column, row, splitter.of(text), foreground, background, depth);
        }
    }

    private void putGlyphs(int column, int row, List<Glyph> text, int foreground, int background, long depth) {
        int x = column;
        for (int i = 0; i < text.size() && x < columns; i++) {
            Glyph glyph = text.get(i);
            putCell(x++, row, glyph.text(), glyph.wide() ? LEFT_HALF : WHOLE, foreground, background, depth);
            if (glyph.wide()) {
                putCell(x++, row, "", RIGHT_HALF, foreground, background, depth);
            }
        }
    }

    private void putCell(int column, int row, String glyph, byte part, int foreground, int background, long depth) {
        if (column < 0 || column >= columns) {
            return;
        }
        int cell = row * columns + column;
        if (depth >= glyphDepths[cell] && foreground != Color.NONE.code()) {
            glyphDepths[cell] = depth;
            glyphs[cell] = glyph;
            parts[cell] = part;
            foregrounds[cell] = foreground;
        }
        if (background != Color.NONE.code() && depth >= backgroundDepths[cell]) {
            backgroundDepths[cell] = depth;
            backgrounds[cell] = background;
        }
    }

    /** Blanks each half of a wide glyph whose other half is covered or off the edge, and gives whole ones one background. */
    void finish() {
        for (int cell = 0; cell < glyphs.length; cell++) {
            if (parts[cell] == LEFT_HALF
                    && (cell + 1) % columns != 0
                    && parts[cell + 1] == RIGHT_HALF
                    && glyphDepths[cell] == glyphDepths[cell + 1]) {
                backgrounds[cell + 1] = backgrounds[cell];
                cell++;
            } else if (parts[cell] != WHOLE) {
                glyphs[cell] = BLANK;
            }
        }
    }
}
