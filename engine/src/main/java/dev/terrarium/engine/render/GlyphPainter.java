package dev.terrarium.engine.render;

import java.util.HashMap;
import java.util.Map;

/** Paints one glyph of the built-in font into a cell of any size. */
final class GlyphPainter {
    private static final int MOST_REMEMBERED = 4096;
    private static final String SHADES = "░▒▓█";

    private final Map<String, byte[]> bitmaps = new HashMap<>();

    void paint(Raster raster, String glyph, int left, int top, int right, int bottom, float scale, int rgb) {
        int shade = SHADES.indexOf(glyph);
        if (shade >= 0) {
            raster.fill(left, top, right, bottom, rgb, 255 * (shade + 1) / SHADES.length());
            return;
        }
        if (bitmaps.size() > MOST_REMEMBERED) {
            bitmaps.clear();
        }
        byte[] rows = bitmaps.computeIfAbsent(glyph, PixelFont::rowsOf);
        // Lines and blocks stretch to meet their neighbours. A letter keeps whole, equal dots, and so stays crisp.
        boolean stretches = scale < 1 || PixelFont.joinsNeighbours(glyph);
        int dot = (int) (scale + 0.2f);
        int width = stretches ? right - left : dot * DrawList.CELL_WIDTH;
        int height = stretches ? bottom - top : dot * DrawList.CELL_HEIGHT;
        int x0 = left + (right - left - width) / 2;
        int y0 = top + (bottom - top - height) / 2;
        for (int row = 0; row < DrawList.CELL_HEIGHT; row++) {
            for (int column = 0; rows[row] >> column != 0; column++) {
                if ((rows[row] >> column & 1) != 0) {
                    raster.fill(
                            x0 + column * width / DrawList.CELL_WIDTH,
                            y0 + row * height / DrawList.CELL_HEIGHT,
                            x0 + (column + 1) * width / DrawList.CELL_WIDTH,
                            y0 + (row + 1) * height / DrawList.CELL_HEIGHT,
                            rgb,
                            255);
                }
            }
        }
    }
}
