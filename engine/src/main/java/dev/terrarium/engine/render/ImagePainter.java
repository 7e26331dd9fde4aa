package dev.terrarium.engine.render;

/** Paints an image with square pixels when it is enlarged, and averaged when it is reduced. */
final class ImagePainter {
    /** Along each axis, so that the cost follows the painted size and not the image's. */
    private static final int MOST_SAMPLES = 4;

    private ImagePainter() {}

    static void paint(Raster raster, Region region, float x, float y, float w, float h, int flips, int tint) {
        int left = ShapePainter.snap(x);
        int top = ShapePainter.snap(y);
        int width = Math.max(1, ShapePainter.snap(x + w) - left);
        int height = Math.max(1, ShapePainter.snap(y + h) - top);
        int across = Math.min(MOST_SAMPLES, (region.width() + width - 1) / width);
        int down = Math.min(MOST_SAMPLES, (region.height() + height - 1) / height);
        double stepX = (double) region.width() / width / across;
        double stepY = (double) region.height() / height / down;
        for (int row = Math.max(0, -top); row < height && top + row < raster.height(); row++) {
            int sourceRow = (flips & Marks.FLIP_Y) == 0 ? row : height - 1 - row;
            for (int column = Math.max(0, -left); column < width && left + column < raster.width(); column++) {
                int sourceColumn = (flips & Marks.FLIP_X) == 0 ? column : width - 1 - column;
                int argb = sample(
                        region,
                        (sourceColumn * across + 0.5) * stepX,
                        (sourceRow * down + 0.5) * stepY,
                        stepX,
                        stepY,
                        across,
                        down);
                int tinted = tint == -1 ? argb : multiply(argb, tint);
                raster.blend(left + column, top + row, tinted & 0xFF_FFFF, tinted >>> 24);
            }
        }
    }

    private static int sample(Region region, double x, double y, double stepX, double stepY, int across, int down) {
        if (across * down == 1) {
            return region.pixel((int) x, (int) y);
        }
        // Colours are weighted by alpha, or the colour of clear pixels would bleed into the edges.
        int alpha = 0;
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int i = 0; i < across * down; i++) {
            int column = i % across;
            int row = i / across;
            int argb = region.pixel((int) (x + column * stepX), (int) (y + row * stepY));
            int weight = argb >>> 24;
            alpha += weight;
            red += (argb >> 16 & 0xFF) * weight;
            green += (argb >> 8 & 0xFF) * weight;
            blue += (argb & 0xFF) * weight;
        }
        return alpha == 0
                ? 0
                : (alpha / (across * down)) << 24 | (red / alpha) << 16 | (green / alpha) << 8 | (blue / alpha);
    }

    private static int multiply(int argb, int tint) {
        int result = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            result |= ((argb >>> shift & 0xFF) * (tint >>> shift & 0xFF) / 255) << shift;
        }
        return result;
    }
}
