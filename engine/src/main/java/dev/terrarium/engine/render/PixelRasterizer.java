package dev.terrarium.engine.render;

import dev.terrarium.engine.text.Glyph;
import java.util.List;

/** Paints a draw list as pixels, for a window or an image file. It uses no font but its own. */
public final class PixelRasterizer {
    private final ShapePainter shapes = new ShapePainter();
    private final GlyphPainter glyphs = new GlyphPainter();

    /** Paints at {@code scale} of the raster's pixels for each of the screen's. */
    public void rasterize(DrawList list, Raster raster, float scale) {
        Marks marks = list.marks;
        int ownMarks = marks.size;
        addCells(list);
        raster.clear(list.backgroundRgb());
        int[] order = marks.backToFront();
        for (int i = 0; i < marks.size; i++) {
            if (marks.kinds[order[i]] == Marks.Kind.TEXT) {
                text(list, order[i], raster, scale);
            } else {
                shapes.paint(raster, marks, order[i], scale);
            }
        }
        marks.size = ownMarks;
    }

    /** Each cell that shows anything becomes a mark, and so takes its place among the others by depth. */
    private static void addCells(DrawList list) {
        CellGrid grid = list.grid();
        grid.mendWideGlyphs();
        // A screen of pixels is seldom a whole number of cells, and the grid's last row has to reach its bottom.
        float rowHeight = (float) list.height() / grid.rows();
        float columnWidth = (float) list.width() / grid.columns();
        for (int row = 0, cell = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++, cell++) {
                if (grid.backgroundDepths[cell] != CellGrid.EMPTY) {
                    int argb = 0xFF00_0000 | ColorCode.toRgb(grid.backgrounds[cell], ColorCode.DEFAULT_BACKGROUND_RGB);
                    list.box(
                            column * columnWidth,
                            row * rowHeight,
                            columnWidth,
                            rowHeight,
                            0,
                            argb,
                            grid.backgroundDepths[cell]);
                }
            }
        }
        for (int row = 0, cell = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++, cell++) {
                if (!grid.glyph(cell).isBlank()) {
                    list.addText(
                            column * columnWidth,
                            row * rowHeight,
                            columnWidth,
                            rowHeight,
                            grid.glyph(cell),
                            grid.foregrounds[cell],
                            ColorCode.NONE,
                            Math.max(grid.glyphDepths[cell], grid.backgroundDepths[cell]));
                }
            }
        }
    }

    private void text(DrawList list, int mark, Raster raster, float scale) {
        Marks marks = list.marks;
        List<Glyph> split = list.splitter.of((String) marks.content[mark]);
        int top = ShapePainter.snap(marks.y[mark] * scale);
        int bottom = ShapePainter.snap((marks.y[mark] + marks.height[mark]) * scale);
        float x = marks.x[mark];
        for (int i = 0; i < split.size() && x < list.width(); i++) {
            int left = ShapePainter.snap(x * scale);
            x += marks.width[mark] * (split.get(i).wide() ? 2 : 1);
            int right = ShapePainter.snap(x * scale);
            if (marks.detail[mark] != ColorCode.NONE) {
                raster.fill(
                        left,
                        top,
                        right,
                        bottom,
                        ColorCode.toRgb(marks.detail[mark], ColorCode.DEFAULT_BACKGROUND_RGB),
                        255);
            }
            if (marks.color[mark] != ColorCode.NONE) {
                glyphs.paint(
                        raster,
                        split.get(i).text(),
                        left,
                        top,
                        right,
                        bottom,
                        scale,
                        ColorCode.toRgb(marks.color[mark], ColorCode.DEFAULT_FOREGROUND_RGB));
            }
        }
    }
}
