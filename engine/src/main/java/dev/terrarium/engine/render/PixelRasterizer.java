package dev.terrarium.engine.render;

/** Paints a draw list as pixels, for a window or an image file. It is the reference that the GPU is held to. */
public final class PixelRasterizer {
    private final ShapePainter shapes = new ShapePainter();
    private final GlyphPainter glyphs = new GlyphPainter();

    public PixelRasterizer() {}

    /** Paints at {@code scale} of the raster's pixels for each of the screen's. */
    public void rasterize(DrawList list, Raster raster, float scale) {
        GlyphCells.withCellsAsMarks(list, () -> paint(list, raster, scale));
    }

    private void paint(DrawList list, Raster raster, float scale) {
        Marks marks = list.marks;
        raster.clear(list.backgroundRgb());
        glyphs.raster = raster;
        shapes.beginFrame();
        int[] order = marks.backToFront();
        for (int i = 0; i < marks.size; i++) {
            raster.prepare(list, order[i], scale);
            if ((marks.word(order[i], Marks.STYLE) & Marks.KIND) == Marks.GLYPHS) {
                GlyphCells.takeApart(list, order[i], scale, glyphs);
            } else {
                shapes.paint(raster, list, order[i], scale);
            }
        }
    }
}
