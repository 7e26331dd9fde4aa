package dev.terrarium.engine.render;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Opaque RGB pixels that spans are blended into. It can also keep the depths of the last marks to touch, and to hide, each pixel. */
public final class Raster {
    private final int width;
    private final int height;
    private final int[] pixels;
    private final long @Nullable [] depths;
    private final long[] hidingDepths;
    private long depth;
    private boolean clearGround;

    /** Paints into the caller's array. */
    public Raster(int width, int height, int[] pixels) {
        this(width, height, pixels, null);
    }

    private Raster(int width, int height, int[] pixels, long @Nullable [] depths) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.depths = depths;
        this.hidingDepths = new long[depths == null ? 0 : depths.length];
    }

    /** Paints ARGB into the caller's array, on a ground that is clear whatever the background. */
    public static Raster onClearGround(int width, int height, int[] pixels) {
        Raster raster = new Raster(width, height, pixels);
        raster.clearGround = true;
        return raster;
    }

    static Raster withDepths(int width, int height) {
        return new Raster(width, height, new int[width * height], new long[width * height]);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    int rgbAt(int x, int y) {
        return y < height ? pixels[y * width + x] : 0;
    }

    long depthAt(int x, int y) {
        return depths != null && y < height ? depths[y * width + x] : CellGrid.EMPTY;
    }

    /** The depth of the last mark that was at least half opaque here. */
    long hidingDepthAt(int x, int y) {
        return y < height ? hidingDepths[y * width + x] : CellGrid.EMPTY;
    }

    /** Sets what lies under all marks, without counting as one. */
    void underlay(int x, int y, int rgb) {
        pixels[y * width + x] = rgb;
    }

    void clear(int rgb) {
        Arrays.fill(pixels, clearGround ? 0 : rgb);
        if (depths != null) {
            Arrays.fill(depths, CellGrid.EMPTY);
            Arrays.fill(hidingDepths, CellGrid.EMPTY);
        }
    }

    void setDepth(long markDepth) {
        depth = markDepth;
    }

    /** Blends the pixels from {@code left} up to {@code right}, and from {@code top} up to {@code bottom}. */
    void fill(int left, int top, int right, int bottom, int rgb, int alpha) {
        int from = Math.max(0, left);
        int to = Math.min(width, right);
        for (int y = Math.max(0, top), end = Math.min(height, bottom); y < end; y++) {
            for (int at = y * width + from, stop = y * width + to; at < stop; at++) {
                blendAt(at, rgb, alpha);
            }
        }
    }

    void blend(int x, int y, int rgb, int alpha) {
        if (x >= 0 && y >= 0 && x < width && y < height && alpha > 0) {
            blendAt(y * width + x, rgb, alpha);
        }
    }

    /** For a pixel that is known to be inside. */
    void blendAt(int at, int rgb, int alpha) {
        pixels[at] =
                clearGround ? over(pixels[at], rgb, alpha) : alpha == 255 ? rgb : ColorCode.mix(pixels[at], rgb, alpha);
        if (depths != null) {
            depths[at] = depth;
            if (alpha > 127) {
                hidingDepths[at] = depth;
            }
        }
    }

    private static int over(int under, int rgb, int alpha) {
        int total = alpha + ((under >>> 24) * (255 - alpha) + 127) / 255;
        return total == 0 ? 0 : total << 24 | ColorCode.mix(under, rgb, (alpha * 255 + total / 2) / total);
    }
}
