package dev.terrarium.engine.render;

import dev.terrarium.engine.text.Glyph;
import java.util.List;

/** Lays the built-in font out in a display's pixels, alike for every renderer. */
public final class GlyphCells {
    /** Where the parts of a mark go. The edges are whole pixels of the display. */
    interface Sink {
        void fill(int left, int top, int right, int bottom, int argb);

        /** The glyph's 6 by 12 dots fill the rectangle. */
        void glyph(String glyph, int left, int top, int right, int bottom, int rgb);
    }

    private static final String SHADES = "░▒▓█";

    private GlyphCells() {}

    /** Runs with each cell that shows anything as a mark, so that it takes its place among the others by depth. The list is then as it was. */
    public static void withCellsAsMarks(DrawList list, Runnable rendering) {
        int ownMarks = list.marks.size;
        int ownTexts = list.texts.size();
        addCells(list);
        try {
            rendering.run();
        } finally {
            list.marks.size = ownMarks;
            list.texts.subList(ownTexts, list.texts.size()).clear();
        }
    }

    private static void addCells(DrawList list) {
        CellGrid grid = list.grid();
        grid.mendWideGlyphs();
        // A screen of pixels is seldom a whole number of cells, and the grid's last row has to reach its bottom.
        float high = (float) list.height() / grid.rows();
        float wide = (float) list.width() / grid.columns();
        for (int row = 0, cell = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++, cell++) {
                if (grid.backgroundDepths[cell] != CellGrid.EMPTY) {
                    int argb = 0xFF00_0000 | ColorCode.toRgb(grid.backgrounds[cell], ColorCode.DEFAULT_BACKGROUND_RGB);
                    list.shape(
                            Marks.BOX,
                            column * wide,
                            row * high,
                            (column + 1) * wide,
                            (row + 1) * high,
                            0,
                            0,
                            argb,
                            grid.backgroundDepths[cell]);
                }
            }
        }
        for (int row = 0, cell = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++, cell++) {
                if (grid.glyphDepths[cell] != CellGrid.EMPTY
                        && !grid.glyph(cell).isBlank()) {
                    list.addGlyphs(
                            column * wide,
                            row * high,
                            (column + 1) * wide,
                            (row + 1) * high,
                            grid.glyph(cell),
                            grid.foregrounds[cell],
                            ColorCode.NONE,
                            Math.max(grid.glyphDepths[cell], grid.backgroundDepths[cell]));
                }
            }
        }
    }

    /** Hands over the parts of one mark of glyphs. */
    static void takeApart(DrawList list, int mark, float scale, Sink sink) {
        Marks marks = list.marks;
        List<Glyph> split = list.splitter.of(list.texts.get(marks.word(mark, Marks.DETAIL)));
        int top = ShapePainter.snap(marks.number(mark, 1) * scale);
        int bottom = ShapePainter.snap(marks.number(mark, 3) * scale);
        int foreground = marks.word(mark, Marks.COLOR);
        int background = marks.word(mark, Marks.ANGLE);
        float x = marks.number(mark, 0);
        float width = marks.number(mark, 2) - x;
        for (int i = 0; i < split.size() && x < list.width(); i++) {
            int left = ShapePainter.snap(x * scale);
            x += width * (split.get(i).wide() ? 2 : 1);
            int right = ShapePainter.snap(x * scale);
            if (background != ColorCode.NONE) {
                sink.fill(
                        left,
                        top,
                        right,
                        bottom,
                        0xFF00_0000 | ColorCode.toRgb(background, ColorCode.DEFAULT_BACKGROUND_RGB));
            }
            if (foreground != ColorCode.NONE) {
                place(
                        split.get(i).text(),
                        left,
                        top,
                        right,
                        bottom,
                        scale,
                        ColorCode.toRgb(foreground, ColorCode.DEFAULT_FOREGROUND_RGB),
                        sink);
            }
        }
    }

    private static void place(String glyph, int left, int top, int right, int bottom, float scale, int rgb, Sink sink) {
        int shade = SHADES.indexOf(glyph);
        if (shade >= 0) {
            sink.fill(left, top, right, bottom, (255 * (shade + 1) / SHADES.length()) << 24 | rgb);
            return;
        }
        // Lines and blocks stretch to meet their neighbours. A letter keeps whole, equal dots, and so stays crisp.
        boolean stretches = scale < 1 || PixelFont.joinsNeighbours(glyph);
        int dot = (int) (scale + 0.2f);
        int width = stretches ? right - left : dot * DrawList.CELL_WIDTH;
        int height = stretches ? bottom - top : dot * DrawList.CELL_HEIGHT;
        int x = left + (right - left - width) / 2;
        int y = top + (bottom - top - height) / 2;
        sink.glyph(glyph, x, y, x + width, y + height, rgb);
    }
}
