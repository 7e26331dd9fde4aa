package dev.terrarium.terminal.output;

import dev.terrarium.engine.render.ColorCode;
import java.nio.ByteBuffer;

/** Writes control sequences and text, and tracks the cursor and the colours so that it sends only what changes them. */
final class Ansi {
    private static final int UNKNOWN = -1;
    private static final int FOREGROUND = 30;
    private static final int BACKGROUND = 40;

    private final Bytes out = new Bytes();
    private int column;
    private int row = UNKNOWN;
    private int foreground;
    private int background;

    /** Starts a frame. The cursor is taken as unknown, so that a stray print spoils no more than its own cells. */
    void begin() {
        out.clear();
        forgetCursor();
    }

    int length() {
        return out.length();
    }

    private Bytes csi() {
        return out.ascii(0x1B).ascii('[');
    }

    void setSynchronized(boolean on) {
        csi().ascii('?').number(2026).ascii(on ? 'h' : 'l');
    }

    void clearScreen() {
        csi().ascii('m');
        csi().number(2).ascii('J');
        foreground = ColorCode.DEFAULT;
        background = ColorCode.DEFAULT;
    }

    void forgetCursor() {
        row = UNKNOWN;
    }

    boolean isAt(int targetColumn, int targetRow) {
        return targetRow == row && targetColumn == column;
    }

    /** How many cells lie between the cursor and a place further along its row; 0 for any other place. */
    int gapTo(int targetColumn, int targetRow) {
        return targetRow == row ? Math.max(0, targetColumn - column) : 0;
    }

    void moveTo(int targetColumn, int targetRow) {
        if (targetRow == row) {
            step(targetColumn - column, 'C', 'D');
        } else if (row != UNKNOWN && targetRow == row + 1 && targetColumn == 0) {
            out.ascii('\r').ascii('\n');
        } else if (row != UNKNOWN && targetColumn == column) {
            step(targetRow - row, 'B', 'A');
        } else {
            csi().number(targetRow + 1);
            if (targetColumn > 0) {
                out.ascii(';').number(targetColumn + 1);
            }
            out.ascii('H');
        }
        column = targetColumn;
        row = targetRow;
    }

    private void step(int distance, char forward, char backward) {
        if (distance != 0) {
            csi();
            if (Math.abs(distance) > 1) {
                out.number(Math.abs(distance));
            }
            out.ascii(distance > 0 ? forward : backward);
        }
    }

    /** Whether a cell could be printed with no change of colour. */
    boolean hasColorsOf(Cells cells, int cell) {
        return cells.backgrounds[cell] == background && (cells.foregrounds[cell] == foreground || cells.isBlank(cell));
    }

    void useColorsOf(Cells cells, int cell) {
        int newForeground = cells.isBlank(cell) ? foreground : cells.foregrounds[cell];
        int newBackground = cells.backgrounds[cell];
        if (newForeground == foreground && newBackground == background) {
            return;
        }
        if (newForeground != foreground
                && newBackground != background
                && Math.min(newForeground, newBackground) >= ColorCode.RGB) {
            out.rgbPair(newForeground, newBackground);
        } else {
            change(newForeground, newBackground);
        }
        foreground = newForeground;
        background = newBackground;
    }

    private void change(int newForeground, int newBackground) {
        csi();
        // With no parameters the sequence resets both.
        if (newForeground != ColorCode.DEFAULT || newBackground != ColorCode.DEFAULT) {
            if (newForeground != foreground) {
                color(FOREGROUND, newForeground);
            }
            if (newForeground != foreground && newBackground != background) {
                out.ascii(';');
            }
            if (newBackground != background) {
                color(BACKGROUND, newBackground);
            }
        }
        out.ascii('m');
    }

    private void color(int base, int code) {
        int value = code & ColorCode.VALUE;
        if (code >= ColorCode.RGB) {
            out.rgb(base == FOREGROUND, value);
        } else if (code < ColorCode.PALETTE) {
            out.number(base + 9);
        } else if (value < 16) {
            out.number(value < 8 ? base + value : base + 60 + value - 8);
        } else {
            out.number(base + 8).ascii(';').number(5).ascii(';').number(value);
        }
    }

    void printAscii(int character) {
        out.ascii(character);
        column++;
    }

    void print(byte[] glyph, int width) {
        out.append(glyph);
        column += width;
    }

    void discard() {
        out.clear();
    }

    /** The frame's bytes, in a buffer that the next frame reuses. */
    ByteBuffer encode() {
        return out.buffer();
    }
}
