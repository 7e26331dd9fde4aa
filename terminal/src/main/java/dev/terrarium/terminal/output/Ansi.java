package dev.terrarium.terminal.output;

import dev.terrarium.engine.Color;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;

/** Writes control sequences and text, and tracks the cursor and the colours so that it sends only what changes them. */
final class Ansi {
    private static final String CSI = "\033[";
    private static final int UNKNOWN = -1;
    private static final int FOREGROUND = 30;
    private static final int BACKGROUND = 40;

    private final StringBuilder text = new StringBuilder();
    private final CharsetEncoder utf8 = StandardCharsets.UTF_8.newEncoder();
    private char[] chars = new char[0];
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private int column;
    private int row = UNKNOWN;
    private int foreground;
    private int background;

    /** Starts a frame. The cursor is taken as unknown, so that a stray print spoils no more than its own cells. */
    void begin() {
        text.setLength(0);
        forgetCursor();
    }

    int length() {
        return text.length();
    }

    void setSynchronized(boolean on) {
        text.append(CSI).append(on ? "?2026h" : "?2026l");
    }

    void clearScreen() {
        text.append(CSI).append('m').append(CSI).append("2J");
        foreground = Color.DEFAULT.code();
        background = Color.DEFAULT.code();
    }

    void forgetCursor() {
        row = UNKNOWN;
    }

    /** How many cells lie between the cursor and a place further along its row; 0 for any other place. */
    int gapTo(int targetColumn, int targetRow) {
        return targetRow == row ? Math.max(0, targetColumn - column) : 0;
    }

    void moveTo(int targetColumn, int targetRow) {
        if (targetRow == row) {
            step(targetColumn - column, 'C', 'D');
        } else if (row != UNKNOWN && targetRow == row + 1 && targetColumn == 0) {
            text.append("\r\n");
        } else if (row != UNKNOWN && targetColumn == column) {
            step(targetRow - row, 'B', 'A');
        } else {
            text.append(CSI).append(targetRow + 1);
            if (targetColumn > 0) {
                text.append(';').append(targetColumn + 1);
            }
            text.append('H');
        }
        column = targetColumn;
        row = targetRow;
    }

    private void step(int distance, char forward, char backward) {
        if (distance != 0) {
            text.append(CSI);
            if (Math.abs(distance) > 1) {
                text.append(Math.abs(distance));
            }
            text.append(distance > 0 ? forward : backward);
        }
    }

    /** Whether a cell could be printed with no change of colour. */
    boolean hasColorsOf(Cells cells, int cell) {
        return cells.backgrounds[cell] == background && (cells.foregrounds[cell] == foreground || cells.isBlank(cell));
    }

    void useColorsOf(Cells cells, int cell) {
        if (hasColorsOf(cells, cell)) {
            return;
        }
        int newForeground = cells.isBlank(cell) ? foreground : cells.foregrounds[cell];
        int newBackground = cells.backgrounds[cell];
        text.append(CSI);
        // With no parameters the sequence resets both.
        if (newForeground != Color.DEFAULT.code() || newBackground != Color.DEFAULT.code()) {
            if (newForeground != foreground) {
                color(FOREGROUND, new Color(newForeground));
                text.append(newBackground != background ? ";" : "");
            }
            if (newBackground != background) {
                color(BACKGROUND, new Color(newBackground));
            }
        }
        text.append('m');
        foreground = newForeground;
        background = newBackground;
    }

    private void color(int base, Color color) {
        if (color.isRgb()) {
            int rgb = color.toRgb();
            text.append(base + 8)
                    .append(";2;")
                    .append(rgb >> 16)
                    .append(';')
                    .append(rgb >> 8 & 0xFF)
                    .append(';')
                    .append(rgb & 0xFF);
        } else if (!color.isPalette()) {
            text.append(base + 9);
        } else if (color.paletteIndex() < 8) {
            text.append(base + color.paletteIndex());
        } else if (color.paletteIndex() < 16) {
            text.append(base + 60 + color.paletteIndex() - 8);
        } else {
            text.append(base + 8).append(";5;").append(color.paletteIndex());
        }
    }

    void print(String glyphs, int width) {
        text.append(glyphs);
        column += width;
    }

    void discard() {
        text.setLength(0);
    }

    /** The frame's bytes, in a buffer that the next frame reuses. */
    ByteBuffer encode() {
        if (chars.length < text.length()) {
            chars = new char[text.capacity()];
            bytes = ByteBuffer.allocate(chars.length * (int) Math.ceil(utf8.maxBytesPerChar()));
        }
        text.getChars(0, text.length(), chars, 0);
        utf8.reset().encode(CharBuffer.wrap(chars, 0, text.length()), bytes.clear(), true);
        return bytes.flip();
    }
}
