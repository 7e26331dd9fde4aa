package dev.terrarium.engine.render;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;

/** The built-in font: a cell of 6 by 12 dots, as a byte for each row with the leftmost dot in the lowest bit. */
final class PixelFont {
    /** Letters leave two rows above them for accents. */
    private static final int FIRST_LETTER_ROW = 2;

    private static final int MIDDLE_COLUMN = 2;
    private static final int MIDDLE_ROW = 5;
    private static final int FULL_ROW = 0b111111;

    // Each line character is at the position whose bits are its arms: 1 left, 2 right, 4 up and 8 down.
    private static final String SINGLE_LINES = " ╴╶─╵┘└┴╷┐┌┬│┤├┼";
    private static final String ROUND_LINES = "     ╯╰  ╮╭     ";
    private static final String HEAVY_LINES = " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋";
    private static final String DOUBLE_LINES = "   ═ ╝╚╩ ╗╔╦║╣╠╬";
    // Each block is at the position whose bits are its quarters: upper left, upper right, lower left, lower right.
    private static final String QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟";

    private static final Map<Character, String> DRAWINGS = new HashMap<>();

    static {
        for (String line : FontDrawings.GLYPHS.split("\n", -1)) {
            if (!line.isEmpty()) {
                DRAWINGS.put(line.charAt(0), line.substring(2));
            }
        }
    }

    private PixelFont() {}

    static boolean joinsNeighbours(String glyph) {
        return glyph.charAt(0) >= '─' && glyph.charAt(0) <= '▟';
    }

    /** A glyph that the font lacks is an empty frame. */
    static byte[] rowsOf(String glyph) {
        byte[] rows = new byte[DrawList.CELL_HEIGHT];
        char first = glyph.charAt(0);
        if (first == ' '
                || first == '\u00A0'
                || (joinsNeighbours(glyph) && (drawLines(first, rows) || drawBlock(first, rows)))) {
            return rows;
        }
        String parts = DRAWINGS.containsKey(first) ? glyph : Normalizer.normalize(glyph, Normalizer.Form.NFD);
        char base = parts.length() > 1 && parts.charAt(0) == 'i' ? 'ı' : parts.charAt(0);
        draw(DRAWINGS.getOrDefault(base, FontDrawings.MISSING), FIRST_LETTER_ROW, rows);
        for (int i = 1; i < parts.length(); i++) {
            String accent = FontDrawings.ACCENTS.get(parts.charAt(i));
            if (accent != null) {
                draw(
                        accent,
                        parts.charAt(i) == '\u0327' ? FIRST_LETTER_ROW + 7 : rows[FIRST_LETTER_ROW] == 0 ? 1 : 0,
                        rows);
            }
        }
        return rows;
    }

    private static void draw(String drawing, int firstRow, byte[] rows) {
        for (int i = 0; i < drawing.length(); i++) {
            if (drawing.charAt(i) == '#') {
                rows[firstRow + i / 6] |= (byte) (1 << (i % 6));
            }
        }
    }

    private static boolean drawLines(char character, byte[] rows) {
        int thin = Math.max(SINGLE_LINES.indexOf(character), ROUND_LINES.indexOf(character));
        int thick = Math.max(HEAVY_LINES.indexOf(character), DOUBLE_LINES.indexOf(character));
        if (thick > 0) {
            toggleArms(thick, 1, rows);
        }
        // A double line is a heavy one with its middle taken out.
        if (thin > 0 || DOUBLE_LINES.indexOf(character) > 0) {
            toggleArms(Math.max(thin, thick), 0, rows);
        }
        if (ROUND_LINES.indexOf(character) > 0) {
            rows[MIDDLE_ROW] ^= (byte) (1 << MIDDLE_COLUMN);
        }
        return thin > 0 || thick > 0;
    }

    private static void toggleArms(int arms, int spread, byte[] rows) {
        int middle = ((1 << (2 * spread + 1)) - 1) << (MIDDLE_COLUMN - spread);
        int left = (arms & 1) == 0 ? 0 : (1 << MIDDLE_COLUMN) - 1;
        int right = (arms & 2) == 0 ? 0 : (FULL_ROW << MIDDLE_COLUMN) & FULL_ROW;
        for (int row = 0; row < rows.length; row++) {
            if (Math.abs(row - MIDDLE_ROW) <= spread) {
                rows[row] ^= (byte) (middle | left | right);
            } else if ((arms & (row < MIDDLE_ROW ? 4 : 8)) != 0) {
                rows[row] ^= (byte) middle;
            }
        }
    }

    private static boolean drawBlock(char character, byte[] rows) {
        int quarters = QUARTERS.indexOf(character);
        boolean lowerEighths = character >= '▁' && character <= '▇';
        boolean leftEighths = character >= '▉' && character <= '▏';
        for (int row = 0; row < rows.length; row++) {
            if (quarters > 0) {
                int half = quarters >> (row < rows.length / 2 ? 0 : 2);
                rows[row] = (byte) (((half & 1) == 0 ? 0 : 0b000111) | ((half & 2) == 0 ? 0 : 0b111000));
            } else if (lowerEighths && (rows.length - row) * 8 <= (character - '▀') * rows.length) {
                rows[row] = FULL_ROW;
            } else if (leftEighths) {
                rows[row] = (byte) ((1 << ((('▐' - character) * DrawList.CELL_WIDTH + 4) / 8)) - 1);
            }
        }
        return quarters > 0 || lowerEighths || leftEighths;
    }
}
