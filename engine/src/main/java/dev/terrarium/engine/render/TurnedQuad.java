package dev.terrarium.engine.render;

/** Finds the pixels of a rectangle that is turned about its middle, row by row, and where each lies within it. */
final class TurnedQuad {
    double halfWidth;
    double halfHeight;

    /** The columns of the row that was last scanned. */
    int from;

    int to;

    private double middleX;
    private double middleY;
    private double cos;
    private double sin;
    private double acrossAtZero;
    private double downAtZero;
    private double least;
    private double most;

    void set(float x0, float y0, float x1, float y1, float angle) {
        middleX = ((double) x0 + x1) / 2;
        middleY = ((double) y0 + y1) / 2;
        halfWidth = Math.abs((double) x1 - x0) / 2;
        halfHeight = Math.abs((double) y1 - y0) / 2;
        cos = Math.cos(angle);
        sin = Math.sin(angle);
    }

    private double reach(int margin) {
        return (halfWidth + margin) * Math.abs(sin) + (halfHeight + margin) * Math.abs(cos);
    }

    int firstRow(Raster raster, int margin) {
        return (int) Math.max(raster.top, Math.ceil(middleY - reach(margin) - 0.5));
    }

    int endRow(Raster raster, int margin) {
        return (int) Math.min(raster.bottom, Math.ceil(middleY + reach(margin) - 0.5));
    }

    /** Finds the pixels of a row whose middles lie inside, or within a margin. */
    void scan(Raster raster, int y, int margin) {
        double dx = 0.5 - middleX;
        double dy = y + 0.5 - middleY;
        acrossAtZero = dx * cos + dy * sin;
        downAtZero = dy * cos - dx * sin;
        least = raster.left;
        most = raster.right;
        narrow(acrossAtZero, cos, halfWidth + margin);
        narrow(downAtZero, -sin, halfHeight + margin);
        from = (int) Math.ceil(least);
        to = (int) Math.ceil(most);
    }

    /** Keeps the columns x for which {@code start + x * step} is within {@code half} of 0. */
    private void narrow(double start, double step, double half) {
        if (step != 0) {
            least = Math.max(least, -start / step - half / Math.abs(step));
            most = Math.min(most, -start / step + half / Math.abs(step));
        } else if (Math.abs(start) > half) {
            most = least;
        }
    }

    /** From the rectangle's middle, along its own width. */
    double across(int x) {
        return acrossAtZero + x * cos;
    }

    double down(int x) {
        return downAtZero - x * sin;
    }
}
