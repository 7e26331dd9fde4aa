package dev.terrarium.engine.render;

/** Paints a triangle of a polygon. Its outer edges are smooth, and a pixel on a shared edge goes to exactly one of the two sides. */
final class TrianglePainter {
    private static final class Edge {
        double x;
        double y;
        double dx;
        double dy;
        double perLength;
        boolean facesIn;
        boolean outer;

        /** Both sides work a shared edge out from the same end, and so get the very same distances. */
        void set(float x0, float y0, float x1, float y1, boolean clockwise, int outerBit) {
            boolean forwards = x0 < x1 || (x0 == x1 && y0 < y1);
            x = forwards ? x0 : x1;
            y = forwards ? y0 : y1;
            dx = (forwards ? x1 : x0) - x;
            dy = (forwards ? y1 : y0) - y;
            perLength = 1 / Math.sqrt(dx * dx + dy * dy);
            facesIn = forwards == clockwise;
            outer = (outerBit & 1) != 0;
        }

        int coverage(int column, int row) {
            double side = dx * (row + 0.5 - y) - dy * (column + 0.5 - x);
            if (outer) {
                return ShapePainter.coverage((facesIn ? side : -side) * perLength);
            }
            return (side >= 0) == facesIn ? 255 : 0;
        }
    }

    private final Edge first = new Edge();
    private final Edge second = new Edge();
    private final Edge third = new Edge();

    void paint(Raster raster, float ax, float ay, float bx, float by, float cx, float cy, int outer, int argb) {
        boolean clockwise = (bx - ax) * (cy - ay) > (by - ay) * (cx - ax);
        first.set(ax, ay, bx, by, clockwise, outer);
        second.set(bx, by, cx, cy, clockwise, outer >> 1);
        third.set(cx, cy, ax, ay, clockwise, outer >> 2);
        int left = Math.max(raster.left, ShapePainter.snap(Math.min(ax, Math.min(bx, cx))) - 1);
        int top = Math.max(raster.top, ShapePainter.snap(Math.min(ay, Math.min(by, cy))) - 1);
        int right = Math.min(raster.right, ShapePainter.snap(Math.max(ax, Math.max(bx, cx))) + 1);
        int bottom = Math.min(raster.bottom, ShapePainter.snap(Math.max(ay, Math.max(by, cy))) + 1);
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int covered = Math.min(first.coverage(x, y), Math.min(second.coverage(x, y), third.coverage(x, y)));
                raster.blend(x, y, argb & 0xFF_FFFF, covered * (argb >>> 24) / 255);
            }
        }
    }
}
