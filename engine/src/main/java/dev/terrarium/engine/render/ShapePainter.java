package dev.terrarium.engine.render;

/** Paints every kind of mark but text, at any scale. Nothing comes out thinner than one pixel. */
final class ShapePainter {
    private final CirclePainter circles = new CirclePainter();

    static int snap(float position) {
        return (int) Math.floor(position + 0.5f);
    }

    /** How much of a pixel, out of 255, lies inside an edge that is this far beyond its centre. */
    static int coverage(double inside) {
        return (int) (Math.max(0, Math.min(1, inside + 0.5)) * 255 + 0.5);
    }

    void paint(Raster raster, Marks marks, int mark, float scale) {
        float x = marks.x[mark] * scale;
        float y = marks.y[mark] * scale;
        float width = marks.width[mark] * scale;
        float height = marks.height[mark] * scale;
        float stroke = marks.stroke[mark] > 0 ? Math.max(1, marks.stroke[mark] * scale) : 0;
        int rgb = marks.color[mark] & 0xFF_FFFF;
        int alpha = marks.color[mark] >>> 24;
        raster.setDepth(marks.depth[mark]);
        switch (marks.kinds[mark]) {
            case BOX -> box(raster, x, y, width, height, snap(stroke), rgb, alpha);
            case CIRCLE -> circles.paint(raster, x + width / 2, y + width / 2, width, stroke, rgb, alpha);
            case LINE -> line(raster, x, y, width, height, Math.max(1, stroke) / 2, rgb, alpha);
            case IMAGE ->
                ImagePainter.paint(
                        raster,
                        (Region) marks.content[mark],
                        x,
                        y,
                        width,
                        height,
                        marks.detail[mark],
                        marks.color[mark]);
            case TEXT -> throw new IllegalArgumentException("Text is painted by the display's own rasteriser.");
        }
    }

    private static void box(
            Raster raster, float x, float y, float width, float height, int stroke, int rgb, int alpha) {
        // Snapping each edge by itself leaves no seam between boxes that touch.
        int left = snap(x);
        int top = snap(y);
        int right = Math.max(left + 1, snap(x + width));
        int bottom = Math.max(top + 1, snap(y + height));
        if (stroke == 0 || stroke >= (right - left + 1) / 2 || stroke >= (bottom - top + 1) / 2) {
            raster.fill(left, top, right, bottom, rgb, alpha);
            return;
        }
        raster.fill(left, top, right, top + stroke, rgb, alpha);
        raster.fill(left, top + stroke, left + stroke, bottom - stroke, rgb, alpha);
        raster.fill(right - stroke, top + stroke, right, bottom - stroke, rgb, alpha);
        raster.fill(left, bottom - stroke, right, bottom, rgb, alpha);
    }

    /** Steps along the line's longer axis, and tests only the pixels across it. The ends are round. */
    private static void line(
            Raster raster, double x, double y, double dx, double dy, double radius, int rgb, int alpha) {
        boolean steep = Math.abs(dy) > Math.abs(dx);
        double along = steep ? y : x;
        double across = steep ? x : y;
        double run = steep ? dy : dx;
        double rise = steep ? dx : dy;
        double squared = Math.max(run * run + rise * rise, 1e-9);
        double reach = 1.5 * radius + 1;
        double end = Math.min(steep ? raster.height() : raster.width(), Math.max(along, along + run) + reach);
        for (int step = (int) Math.max(0, Math.min(along, along + run) - reach); step < end; step++) {
            double u = step + 0.5 - along;
            double middle = across + (run == 0 ? 0 : Math.max(0, Math.min(1, u / run)) * rise);
            double last = Math.min(steep ? raster.width() : raster.height(), middle + reach);
            for (int side = (int) Math.max(0, middle - reach); side < last; side++) {
                double v = side + 0.5 - across;
                double t = Math.max(0, Math.min(1, (u * run + v * rise) / squared));
                double distance = Math.sqrt((u - t * run) * (u - t * run) + (v - t * rise) * (v - t * rise));
                raster.blend(steep ? side : step, steep ? step : side, rgb, coverage(radius - distance) * alpha / 255);
            }
        }
    }
}
