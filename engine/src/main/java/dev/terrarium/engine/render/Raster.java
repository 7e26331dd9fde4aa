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
    private int blending;
    private int clipNumber;

    /** Whether a pixel is simply laid over another, with nothing else to keep. */
    private boolean plain;

    int left;
    int top;
    int right;
    int bottom;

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
        clipNumber = -1;
        Arrays.fill(pixels, clearGround ? 0 : rgb);
        if (depths != null) {
            Arrays.fill(depths, CellGrid.EMPTY);
            Arrays.fill(hidingDepths, CellGrid.EMPTY);
        }
    }

    /** Takes on a mark's depth, blending and clip. */
    void prepare(DrawList list, int mark, float scale) {
        int style = list.marks.word(mark, Marks.STYLE);
        depth = list.marks.depths[mark];
        blending = style & (Marks.ADD | Marks.MULTIPLY);
        plain = blending == 0 && !clearGround && depths == null;
        if (clipNumber != style >>> Marks.CLIP_SHIFT) {
            clipNumber = style >>> Marks.CLIP_SHIFT;
            Window clip = list.clip(clipNumber);
            left = ShapePainter.snap(clip.left() * scale);
            top = ShapePainter.snap(clip.top() * scale);
            right = clipNumber == 0 ? width : Math.min(width, ShapePainter.snap(clip.right() * scale));
            bottom = clipNumber == 0 ? height : Math.min(height, ShapePainter.snap(clip.bottom() * scale));
        }
    }

    /** Blends the pixels from the first column and row up to the second. */
    void fill(int fromX, int fromY, int toX, int toY, int rgb, int alpha) {
        int from = Math.max(left, fromX);
        int to = Math.min(right, toX);
        for (int y = Math.max(top, fromY), end = Math.min(bottom, toY); y < end; y++) {
            for (int at = y * width + from, stop = y * width + to; at < stop; at++) {
                blendAt(at, rgb, alpha);
            }
        }
    }

    void blend(int x, int y, int rgb, int alpha) {
        if (x >= left && y >= top && x < right && y < bottom && alpha > 0) {
            blendAt(y * width + x, rgb, alpha);
        }
    }

    boolean isPlain() {
        return plain;
    }

    /** Lays an opaque colour on a plain raster, at the offsets of a {@link Stamp} that lies inside it. */
    void cover(int corner, int[] solid, int[] partial, int rgb) {
        for (int offset : solid) {
            pixels[corner + offset] = rgb;
        }
        for (int pixel : partial) {
            int at = corner + (pixel >>> 8);
            pixels[at] = ColorCode.mix(pixels[at], rgb, pixel & 0xFF);
        }
    }

    /** For a pixel that is known to be inside. */
    void blendAt(int at, int rgb, int alpha) {
        if (plain) {
            pixels[at] = alpha == 255 ? rgb : ColorCode.mix(pixels[at], rgb, alpha);
        } else {
            blendSpecially(at, rgb, alpha);
        }
    }

    private void blendSpecially(int at, int rgb, int alpha) {
        int under = pixels[at];
        if (blending == Marks.ADD) {
            pixels[at] = ColorCode.add(under, ColorCode.mix(0, rgb, alpha));
        } else if (blending == Marks.MULTIPLY) {
            pixels[at] = ColorCode.multiply(under, 0xFF00_0000 | ColorCode.mix(0xFF_FFFF, rgb, alpha));
        } else {
            pixels[at] = clearGround ? over(under, rgb, alpha) : ColorCode.mix(under, rgb, alpha);
        }
        if (depths != null) {
            depths[at] = depth;
            if (alpha > 127 && blending == 0) {
                hidingDepths[at] = depth;
            }
        }
    }

    private static int over(int under, int rgb, int alpha) {
        int total = alpha + ((under >>> 24) * (255 - alpha) + 127) / 255;
        return total == 0 ? 0 : total << 24 | ColorCode.mix(under, rgb, (alpha * 255 + total / 2) / total);
    }
}
