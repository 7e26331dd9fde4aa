package dev.terrarium.engine.render;

/** Paints every kind of mark but glyphs, at any scale. Nothing comes out thinner than one pixel. */
final class ShapePainter {
    private static final float ROUND_ENOUGH = 0.05f;

    private final CirclePainter circles = new CirclePainter();
    private final TrianglePainter triangles = new TrianglePainter();
    private final ImagePainter images = new ImagePainter();
    private final TurnedQuad quad = new TurnedQuad();

    void beginFrame() {
        images.beginFrame();
    }

    static int snap(float position) {
        return (int) Math.floor(position + 0.5f);
    }

    /** How much of a pixel, out of 255, lies inside an edge that is this far beyond its centre. */
    static int coverage(double inside) {
        return (int) (Math.max(0, Math.min(1, inside + 0.5)) * 255 + 0.5);
    }

    void paint(Raster raster, DrawList list, int mark, float scale) {
        Marks marks = list.marks;
        float x0 = marks.number(mark, 0) * scale;
        float y0 = marks.number(mark, 1) * scale;
        float x1 = marks.number(mark, 2) * scale;
        float y1 = marks.number(mark, 3) * scale;
        float angle = marks.number(mark, Marks.ANGLE);
        int argb = marks.word(mark, Marks.COLOR);
        int style = marks.word(mark, Marks.STYLE);
        int kind = style & Marks.KIND;
        if (kind == Marks.IMAGE) {
            images.paint(raster, list.regions.get(marks.word(mark, Marks.DETAIL)), x0, y0, x1, y1, angle, argb);
            return;
        }
        float detail = marks.number(mark, Marks.DETAIL) * scale;
        float stroke = detail > 0 ? Math.max(1, detail) : 0;
        int rgb = argb & 0xFF_FFFF;
        int alpha = argb >>> 24;
        if (kind == Marks.LINE) {
            line(raster, x0, y0, x1 - x0, y1 - y0, Math.max(1, stroke) / 2, rgb, alpha);
        } else if (kind == Marks.TRIANGLE) {
            triangles.paint(raster, x0, y0, x1, y1, angle * scale, detail, style / Marks.OUTER_EDGE, argb);
        } else if (kind == Marks.BOX && angle == 0) {
            box(raster, x0, y0, x1, y1, snap(stroke), rgb, alpha);
        } else if (kind == Marks.OVAL && Math.abs((x1 - x0) - (y1 - y0)) < ROUND_ENOUGH) {
            circles.paint(raster, (x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, stroke, rgb, alpha);
        } else {
            quad.set(x0, y0, x1, y1, angle);
            turned(raster, kind == Marks.OVAL, stroke, rgb, alpha);
        }
    }

    private void turned(Raster raster, boolean oval, float stroke, int rgb, int alpha) {
        double across = Math.max(0.5, quad.halfWidth);
        double down = Math.max(0.5, quad.halfHeight);
        for (int y = quad.firstRow(raster, 1); y < quad.endRow(raster, 1); y++) {
            quad.scan(raster, y, 1);
            for (int x = quad.from; x < quad.to; x++) {
                double u = Math.abs(quad.across(x));
                double v = Math.abs(quad.down(x));
                double inside = oval ? insideOval(u, v, across, down) : Math.min(across - u, down - v);
                int covered = coverage(inside) - (stroke > 0 ? coverage(inside - stroke) : 0);
                raster.blend(x, y, rgb, covered * alpha / 255);
            }
        }
    }

    /** An estimate that is exact on the edge, and for a circle. */
    private static double insideOval(double u, double v, double across, double down) {
        double level = Math.sqrt(u * u / (across * across) + v * v / (down * down));
        double slope = Math.sqrt(u * u / (across * across * across * across) + v * v / (down * down * down * down));
        return slope > 0 ? (1 - level) * level / slope : Math.min(across, down);
    }

    private static void box(Raster raster, float x0, float y0, float x1, float y1, int stroke, int rgb, int alpha) {
        // Snapping each edge by itself leaves no seam between boxes that touch.
        int left = snap(x0);
        int top = snap(y0);
        int right = Math.max(left + 1, snap(x1));
        int bottom = Math.max(top + 1, snap(y1));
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
