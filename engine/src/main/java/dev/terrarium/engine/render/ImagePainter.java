package dev.terrarium.engine.render;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Paints an image. Enlarged, it has square pixels, or blended ones if it is smooth. Reduced, it is averaged. */
final class ImagePainter {
    /** Along each axis, so that the cost follows the painted size and not the image's. */
    private static final int MOST_SAMPLES = 4;

    /** A sample that falls on the border of two pixels takes the second, whichever way it was rounded. */
    private static final double NUDGE = 1.0 / 512;

    private static final int SMALLEST_KEPT = 256 * 256;
    private static final int MOST_KEPT_PIXELS = 1 << 24;

    /** While a picture is zoomed, no size lasts long enough to be worth keeping. */
    private static final int FRAMES_BEFORE_KEEPING = 4;

    private record Resizing(Region region, int width, int height) {}

    private static final class Resized {
        final int since;

        @Nullable
        Region image;

        Resized(int since) {
            this.since = since;
        }
    }

    private final FrameCache<Resizing, Resized> kept = new FrameCache<>(0);
    private int frame;
    private long keptPixels;

    private final TurnedQuad quad = new TurnedQuad();
    private int[] offsets = new int[0];
    private int samplesAcross;
    private int samplesDown;
    private double stepX;
    private double stepY;

    // Colours are weighted by alpha, or the colour of clear pixels would bleed into the edges.
    private int alpha;
    private int red;
    private int green;
    private int blue;

    void beginFrame() {
        kept.beginFrame();
        frame++;
        keptPixels = 0;
    }

    void paint(Raster raster, Region region, float x0, float y0, float x1, float y1, float angle, int tint) {
        boolean onPixels = x0 % 1 == 0 && y0 % 1 == 0 && x1 % 1 == 0 && y1 % 1 == 0;
        if (angle != 0 || (region.smooth() && !onPixels)) {
            quad.set(x0, y0, x1, y1, angle);
            paintQuad(raster, region, x1 < x0, y1 < y0, tint);
            return;
        }
        int left = ShapePainter.snap(Math.min(x0, x1));
        int top = ShapePainter.snap(Math.min(y0, y1));
        int width = Math.max(1, ShapePainter.snap(Math.max(x0, x1)) - left);
        int height = Math.max(1, ShapePainter.snap(Math.max(y0, y1)) - top);
        boolean isEnlarged = !region.smooth() && width >= region.width() && height >= region.height();
        Region ready = isEnlarged ? region : resized(raster, region, width, height);
        if (ready != null) {
            paintEnlarged(raster, ready, left, top, x1 < x0 ? -width : width, y1 < y0 ? -height : height, tint);
        } else {
            quad.set(left, top, left + width, top + height, 0);
            paintQuad(raster, region, x1 < x0, y1 < y0, tint);
        }
    }

    /** A backdrop is painted at one size frame after frame, so it is sampled once. Null for what is not worth keeping. */
    private @Nullable Region resized(Raster raster, Region region, int width, int height) {
        long area = (long) width * height;
        if (area < SMALLEST_KEPT || area > 2L * raster.width() * raster.height()) {
            return null;
        }
        Resized resized = kept.get(new Resizing(region, width, height), absent -> new Resized(frame));
        keptPixels += area;
        if (resized.image == null && frame - resized.since >= FRAMES_BEFORE_KEEPING && keptPixels <= MOST_KEPT_PIXELS) {
            resized.image = resample(region, width, height);
        }
        return resized.image;
    }

    private Region resample(Region region, int width, int height) {
        double perPixelX = (double) region.width() / width;
        double perPixelY = (double) region.height() / height;
        prepareSamples(perPixelX, perPixelY);
        int[] pixels = new int[width * height];
        Arrays.setAll(
                pixels,
                at -> sample(region, (at % width + 0.5) * perPixelX, (Math.floorDiv(at, width) + 0.5) * perPixelY));
        return Region.whole(new Bitmap(width, height, pixels), false);
    }

    private void prepareSamples(double perPixelX, double perPixelY) {
        samplesAcross = (int) Math.max(1, Math.min(MOST_SAMPLES, Math.ceil(perPixelX - NUDGE)));
        samplesDown = (int) Math.max(1, Math.min(MOST_SAMPLES, Math.ceil(perPixelY - NUDGE)));
        stepX = perPixelX / samplesAcross;
        stepY = perPixelY / samplesDown;
    }

    /** The usual case, and so the quick one. A negative side mirrors it. */
    private void paintEnlarged(Raster raster, Region region, int left, int top, int width, int height, int tint) {
        int from = Math.max(raster.left, left);
        int count = Math.min(raster.right, left + Math.abs(width)) - from;
        int pitch = region.bitmap().width();
        if (offsets.length < count) {
            offsets = new int[raster.width()];
        }
        for (int i = 0; i < count; i++) {
            offsets[i] = source(from + i - left, width, region.width()) * (region.swapped() ? pitch : 1);
        }
        int[] pixels = region.bitmap().pixels();
        int corner = region.y() * pitch + region.x();
        for (int y = Math.max(raster.top, top), end = Math.min(raster.bottom, top + Math.abs(height)); y < end; y++) {
            int row = corner + source(y - top, height, region.height()) * (region.swapped() ? 1 : pitch);
            int at = y * raster.width() + from;
            for (int i = 0; i < count; i++) {
                put(raster, at + i, pixels[row + offsets[i]], tint);
            }
        }
    }

    private static int source(int place, int painted, int length) {
        return (int) (((painted < 0 ? -painted - 1 - place : place) + 0.5) * ((double) length / Math.abs(painted)));
    }

    private static void put(Raster raster, int at, int argb, int tint) {
        int tinted = tint == -1 ? argb : ColorCode.multiply(argb, tint);
        if (tinted >>> 24 != 0) {
            raster.blendAt(at, tinted & 0xFF_FFFF, tinted >>> 24);
        }
    }

    private void paintQuad(Raster raster, Region region, boolean flipX, boolean flipY, int tint) {
        double perPixelX = region.width() / (2 * quad.halfWidth);
        double perPixelY = region.height() / (2 * quad.halfHeight);
        prepareSamples(perPixelX, perPixelY);
        for (int y = quad.firstRow(raster, 0), end = quad.endRow(raster, 0); y < end; y++) {
            quad.scan(raster, y, 0);
            for (int x = quad.from; x < quad.to; x++) {
                double u = region.width() / 2.0 + quad.across(x) * (flipX ? -perPixelX : perPixelX);
                double v = region.height() / 2.0 + quad.down(x) * (flipY ? -perPixelY : perPixelY);
                put(raster, y * raster.width() + x, sample(region, u, v), tint);
            }
        }
    }

    private int sample(Region region, double u, double v) {
        if (samplesAcross * samplesDown > 1) {
            return averaged(region, u - stepX * (samplesAcross - 1) / 2, v - stepY * (samplesDown - 1) / 2);
        }
        return region.smooth() ? blended(region, u - 0.5, v - 0.5) : nearest(region, u, v);
    }

    private static int nearest(Region region, double u, double v) {
        return pixel(region, (int) (u + NUDGE), (int) (v + NUDGE));
    }

    private static int pixel(Region region, int x, int y) {
        return region.pixel(
                Math.max(0, Math.min(region.width() - 1, x)), Math.max(0, Math.min(region.height() - 1, y)));
    }

    private int averaged(Region region, double u, double v) {
        for (int row = 0; row < samplesDown; row++) {
            for (int column = 0; column < samplesAcross; column++) {
                add(nearest(region, u + column * stepX, v + row * stepY), 1);
            }
        }
        return takeSum(samplesAcross * samplesDown);
    }

    private int blended(Region region, double u, double v) {
        // In 128ths, and counted from a pixel further left and up, so that a cast rounds down.
        int fineX = (int) ((u + 1) * 128 + 0.5);
        int fineY = (int) ((v + 1) * 128 + 0.5);
        int x = (fineX >> 7) - 1;
        int y = (fineY >> 7) - 1;
        int right = fineX & 127;
        int below = fineY & 127;
        if (right == 0 && below == 0) {
            return pixel(region, x, y);
        }
        add(pixel(region, x, y), (128 - right) * (128 - below));
        add(pixel(region, x + 1, y), right * (128 - below));
        add(pixel(region, x, y + 1), (128 - right) * below);
        add(pixel(region, x + 1, y + 1), right * below);
        return takeSum(128 * 128);
    }

    private void add(int argb, int share) {
        int weight = (argb >>> 24) * share;
        alpha += weight;
        red += (argb >> 16 & 0xFF) * weight;
        green += (argb >> 8 & 0xFF) * weight;
        blue += (argb & 0xFF) * weight;
    }

    private int takeSum(int shares) {
        int argb =
                alpha == 0 ? 0 : (alpha / shares) << 24 | (red / alpha) << 16 | (green / alpha) << 8 | (blue / alpha);
        alpha = 0;
        red = 0;
        green = 0;
        blue = 0;
        return argb;
    }
}
