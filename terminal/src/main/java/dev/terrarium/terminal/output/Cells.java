package dev.terrarium.terminal.output;

import dev.terrarium.engine.Color;
import dev.terrarium.engine.render.CellGrid;
import java.util.Arrays;

/** A screenful of cells, in the colours that the terminal is sent. */
final class Cells {
    private static final String BLANK = " ";
    /** No glyph holds a control character, so this equals none of them. */
    private static final String UNKNOWN = "\0";

    final int columns;
    final int rows;
    final String[] glyphs;
    final int[] foregrounds;
    final int[] backgrounds;

    /** A cleared screen. */
    Cells(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        glyphs = new String[columns * rows];
        foregrounds = new int[glyphs.length];
        backgrounds = new int[glyphs.length];
        Arrays.fill(glyphs, BLANK);
        Arrays.fill(foregrounds, Color.DEFAULT.code());
        Arrays.fill(backgrounds, Color.DEFAULT.code());
    }

    /** Takes the part of the frame that fits. */
    void load(CellGrid frame, ColorDepth depth) {
        for (int row = 0, cell = 0; row < rows; row++) {
            for (int column = 0, source = row * frame.columns(); column < columns; column++, cell++, source++) {
                boolean cutInHalf = column == columns - 1
                        && columns < frame.columns()
                        && frame.glyph(source + 1).isEmpty();
                glyphs[cell] = cutInHalf ? BLANK : frame.glyph(source);
                // A blank shows no foreground, so a change of that is no change.
                foregrounds[cell] =
                        isBlank(cell) ? Color.DEFAULT.code() : depth.resolve(new Color(frame.foreground(source)));
                backgrounds[cell] = depth.resolve(new Color(frame.background(source)));
            }
        }
    }

    boolean isBlank(int cell) {
        return glyphs[cell].equals(BLANK);
    }

    /** The number of cells that the glyph in this cell fills. */
    int widthAt(int cell) {
        return cell + 1 < glyphs.length && glyphs[cell + 1].isEmpty() ? 2 : 1;
    }

    boolean isSame(int cell, Cells other) {
        return foregrounds[cell] == other.foregrounds[cell]
                && backgrounds[cell] == other.backgrounds[cell]
                && glyphs[cell].equals(other.glyphs[cell]);
    }

    void forget(int from, int to) {
        Arrays.fill(glyphs, from, to, UNKNOWN);
    }
}
