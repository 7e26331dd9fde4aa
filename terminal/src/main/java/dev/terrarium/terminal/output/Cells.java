package dev.terrarium.terminal.output;

import dev.terrarium.engine.Color;
import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.render.GlyphCodes;
import java.util.Arrays;

/** A screenful of cells, in the colours that the terminal is sent. */
final class Cells {
    /** No glyph has this code. */
    private static final int UNKNOWN = -1;

    final int columns;
    final int rows;
    final int[] glyphs;
    final int[] foregrounds;
    final int[] backgrounds;

    /** A cleared screen. */
    Cells(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        glyphs = new int[columns * rows];
        foregrounds = new int[glyphs.length];
        backgrounds = new int[glyphs.length];
        Arrays.fill(glyphs, GlyphCodes.BLANK);
        Arrays.fill(foregrounds, ColorCode.DEFAULT);
        Arrays.fill(backgrounds, ColorCode.DEFAULT);
    }

    /** Takes the part of the frame that fits. */
    void load(CellGrid frame, ColorDepth depth) {
        for (int row = 0; row < rows; row++) {
            frame.copyRow(row, columns, glyphs, foregrounds, backgrounds);
            if (columns > 0
                    && columns < frame.columns()
                    && frame.glyph(row * frame.columns() + columns).isEmpty()) {
                glyphs[(row + 1) * columns - 1] = GlyphCodes.BLANK;
            }
        }
        if (depth != ColorDepth.RGB) {
            resolve(foregrounds, depth);
            resolve(backgrounds, depth);
        }
    }

    private static void resolve(int[] colors, ColorDepth depth) {
        for (int cell = 0, given = ColorCode.DEFAULT, resolved = given; cell < colors.length; cell++) {
            if (colors[cell] != given) {
                given = colors[cell];
                resolved = depth.resolve(new Color(given));
            }
            colors[cell] = resolved;
        }
    }

    boolean isBlank(int cell) {
        return glyphs[cell] == GlyphCodes.BLANK;
    }

    /** The number of cells that the glyph in this cell fills. */
    int widthAt(int cell) {
        return cell + 1 < glyphs.length && glyphs[cell + 1] == GlyphCodes.RIGHT_HALF ? 2 : 1;
    }

    /** The first cell in a range that looks different in the other, or else the range's end. */
    int firstChange(int from, int to, Cells other) {
        for (int cell = from; cell < to; cell++) {
            int shown = (glyphs[cell] ^ other.glyphs[cell]) | (backgrounds[cell] ^ other.backgrounds[cell]);
            // A blank shows no foreground, so a change of that is no change.
            if ((shown | (foregrounds[cell] ^ other.foregrounds[cell])) != 0 && (shown != 0 || !isBlank(cell))) {
                return cell;
            }
        }
        return to;
    }

    /** Their numbers hold only within one {@link GlyphCodes}. */
    void forgetLongGlyphs() {
        Arrays.setAll(glyphs, cell -> glyphs[cell] >= GlyphCodes.FIRST_LONG ? UNKNOWN : glyphs[cell]);
    }

    void forget(int from, int to) {
        Arrays.fill(glyphs, from, to, UNKNOWN);
    }
}
