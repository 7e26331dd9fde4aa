package dev.terrarium.engine.render;

/**
 * Brings a draw list's marks into its grid, for a terminal. A cell is twice as tall as it is wide, so a half block makes
 * it two square pixels, and shapes keep their proportions.
 */
public final class CellRasterizer {
    private final ShapePainter shapes = new ShapePainter();
    private Raster raster = Raster.withDepths(0, 0);

    /** Where the screen lies in the grid, counted in half cells. Its top is always the top of a cell. */
    public static Fit fit(int screenWidth, int screenHeight, int columns, int rows) {
        Fit fit = Fit.of(screenWidth, screenHeight, columns, 2 * rows, false);
        return new Fit(fit.scale(), fit.left(), fit.top() & ~1, fit.width(), fit.height());
    }

    public void rasterize(DrawList list) {
        CellGrid grid = list.grid();
        Marks marks = list.marks;
        if (marks.size > 0) {
            Fit fit = fit(list.width(), list.height(), grid.columns(), grid.rows());
            if (raster.width() != fit.width() || raster.height() != fit.height()) {
                raster = Raster.withDepths(fit.width(), fit.height());
            }
            raster.clear(list.backgroundRgb());
            underlayCells(grid, fit);
            shapes.beginFrame();
            int[] order = marks.backToFront();
            for (int i = 0; i < marks.size; i++) {
                if ((marks.word(order[i], Marks.STYLE) & Marks.KIND) == Marks.GLYPHS) {
                    place(list, order[i], fit);
                } else {
                    raster.prepare(list, order[i], fit.scale());
                    shapes.paint(raster, list, order[i], fit.scale());
                }
            }
            list.useClip(0);
            for (int y = 0; y < fit.height(); y += 2) {
                for (int x = 0; x < fit.width(); x++) {
                    merge(grid, (fit.top() + y) / 2 * grid.columns() + fit.left() + x, x, y);
                }
            }
        }
        grid.mendWideGlyphs();
    }

    private void underlayCells(CellGrid grid, Fit fit) {
        for (int y = 0; y < fit.height(); y++) {
            for (int x = 0, cell = (fit.top() + y) / 2 * grid.columns() + fit.left(); x < fit.width(); x++, cell++) {
                raster.underlay(x, y, ColorCode.toRgb(grid.backgrounds[cell], ColorCode.DEFAULT_BACKGROUND_RGB));
            }
        }
    }

    private static void place(DrawList list, int mark, Fit fit) {
        Marks marks = list.marks;
        double column = fit.left() + (marks.number(mark, 0) + DrawList.CELL_WIDTH / 2.0) * fit.scale();
        double row = (fit.top() + (marks.number(mark, 1) + DrawList.CELL_HEIGHT / 2.0) * fit.scale()) / 2;
        list.useClip(marks.word(mark, Marks.STYLE) >>> Marks.CLIP_SHIFT);
        list.grid()
                .put(
                        (int) Math.floor(column),
                        (int) Math.floor(row),
                        list.texts.get(marks.word(mark, Marks.DETAIL)),
                        marks.word(mark, Marks.COLOR),
                        marks.word(mark, Marks.ANGLE),
                        marks.depths[mark]);
    }

    private void merge(CellGrid grid, int cell, int x, int y) {
        boolean hasUpper = raster.depthAt(x, y) > grid.backgroundDepths[cell];
        boolean hasLower = raster.depthAt(x, y + 1) > grid.backgroundDepths[cell];
        if (!hasUpper && !hasLower) {
            return;
        }
        int upper = ColorCode.RGB | raster.rgbAt(x, y);
        int lower = ColorCode.RGB | raster.rgbAt(x, y + 1);
        long hiding = Math.max(raster.hidingDepthAt(x, y), raster.hidingDepthAt(x, y + 1));
        if (grid.glyphDepths[cell] != CellGrid.EMPTY && grid.glyphDepths[cell] >= hiding) {
            // A glyph that shows needs its whole cell, so the two pixels become its background.
            grid.backgrounds[cell] = ColorCode.RGB | ColorCode.mix(upper, lower, 128);
        } else if (hasUpper && hasLower) {
            grid.overwrite(cell, upper == lower ? "█" : "▀", upper, lower);
        } else {
            grid.overwrite(cell, hasUpper ? "▀" : "▄", hasUpper ? upper : lower, grid.backgrounds[cell]);
        }
    }
}
