package dev.terrarium.terminal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrarium.engine.Size;
import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.GlyphCodes;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * Works out the bytes that turn what a terminal shows into the next frame.
 *
 * <p>The front buffer is what the terminal shows, and the back buffer is the new frame, both in the terminal's own
 * colours. Only the cells that differ are sent. A wide glyph is compared and sent whole. Overwriting half of one makes
 * a terminal blank the other half, but that cell then differs too, and is sent later in the same row.
 *
 * <p>Terminals disagree on the width of a glyph of several code points, such as a flag or a joined emoji. So its cells
 * are blanked first in case it comes out narrower, the cells after it are sent again in case it comes out wider, and
 * the cursor is placed afresh.
 */
public final class Screen {
    /** Skipping cells takes at least three bytes, so up to this many are as cheap to print again. */
    private static final int LONGEST_REPRINT = 3;

    private final ColorDepth depth;
    private final Ansi ansi = new Ansi();
    private Size terminalSize;
    private boolean synchronizedOutput;
    private boolean needsClearing = true;
    private final Map<String, byte[]> encoded = new HashMap<>();
    private GlyphCodes codes = new GlyphCodes();
    private Cells front = new Cells(0, 0);
    private Cells back = new Cells(0, 0);

    public Screen(Size terminalSize, ColorDepth depth) {
        this.terminalSize = terminalSize;
        this.depth = depth;
    }

    /** Makes the next frame a full repaint, of a terminal of this size. */
    public void reset(Size newSize) {
        terminalSize = newSize;
        needsClearing = true;
    }

    /** Asks the terminal to show each frame only when it is complete. */
    public void useSynchronizedOutput() {
        synchronizedOutput = true;
    }

    /** The bytes to send, which are none if nothing has changed. The next call reuses the buffer. */
    public ByteBuffer update(CellGrid frame) {
        int columns = Math.min(frame.columns(), terminalSize.width());
        int rows = Math.min(frame.rows(), terminalSize.height());
        ansi.begin();
        if (synchronizedOutput) {
            ansi.setSynchronized(true);
        }
        int idleLength = ansi.length();
        if (frame.codes() != codes) {
            codes = frame.codes();
            encoded.clear();
            front.forgetLongGlyphs();
        }
        if (needsClearing || columns != front.columns || rows != front.rows) {
            needsClearing = false;
            front = new Cells(columns, rows);
            back = new Cells(columns, rows);
            ansi.clearScreen();
        }
        back.load(frame, depth);
        for (int row = 0; row < rows; row++) {
            updateRow(row);
        }
        Cells shown = back;
        back = front;
        front = shown;
        if (ansi.length() == idleLength) {
            ansi.discard();
        } else if (synchronizedOutput) {
            ansi.setSynchronized(false);
        }
        return ansi.encode();
    }

    private void updateRow(int row) {
        int start = row * back.columns;
        int end = start + back.columns;
        for (int cell = back.firstChange(start, end, front); cell < end; cell = back.firstChange(cell, end, front)) {
            cell -= back.glyphs[cell] == GlyphCodes.RIGHT_HALF ? 1 : 0;
            int width = back.widthAt(cell);
            if (!ansi.isAt(cell - start, row)) {
                travelTo(cell - start, row);
            }
            print(cell - start, row, width);
            cell += width;
        }
    }

    private void travelTo(int column, int row) {
        int cell = row * back.columns + column;
        int gap = ansi.gapTo(column, row);
        boolean reprint = gap <= LONGEST_REPRINT;
        for (int skipped = cell - gap; reprint && skipped < cell; skipped++) {
            reprint = isAscii(back.glyphs[skipped]) && ansi.hasColorsOf(back, skipped);
        }
        for (int skipped = cell - gap; reprint && skipped < cell; skipped++) {
            ansi.printAscii(back.glyphs[skipped]);
        }
        ansi.moveTo(column, row);
    }

    private static boolean isAscii(int code) {
        return code >= ' ' && code < 128;
    }

    private void print(int column, int row, int width) {
        int cell = row * back.columns + column;
        ansi.useColorsOf(back, cell);
        if (isAscii(back.glyphs[cell])) {
            ansi.printAscii(back.glyphs[cell]);
        } else {
            printOther(column, row, width);
        }
    }

    private void printOther(int column, int row, int width) {
        int cell = row * back.columns + column;
        String glyph = codes.glyphOf(back.glyphs[cell]);
        int codePoints = glyph.codePointCount(0, glyph.length());
        if (codePoints > 1 && width == 2) {
            ansi.printAscii(' ');
            ansi.printAscii(' ');
            ansi.forgetCursor();
            ansi.moveTo(column, row);
        }
        ansi.print(encoded.computeIfAbsent(glyph, text -> text.getBytes(UTF_8)), width);
        if (codePoints > 1) {
            front.forget(cell + width, Math.min(cell + 2 * codePoints, (row + 1) * back.columns));
            ansi.forgetCursor();
        }
    }
}
