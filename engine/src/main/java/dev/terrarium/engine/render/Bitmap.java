package dev.terrarium.engine.render;

import java.util.Arrays;

/** A decoded image: {@code 0xAARRGGBB} pixels, row by row. */
public final class Bitmap {
    private final int width;
    private final int height;
    private final int[] pixels;

    public Bitmap(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** A copy in which the pixels of one colour are clear. */
    public Bitmap without(int rgb) {
        return new Bitmap(
                width,
                height,
                Arrays.stream(pixels)
                        .map(pixel -> pixel == (0xFF00_0000 | rgb) ? 0 : pixel)
                        .toArray());
    }

    public Bitmap part(int left, int top, int partWidth, int partHeight) {
        int[] copy = new int[partWidth * partHeight];
        for (int y = 0; y < partHeight; y++) {
            System.arraycopy(pixels, (top + y) * width + left, copy, y * partWidth, partWidth);
        }
        return new Bitmap(partWidth, partHeight, copy);
    }

    /** The array itself, which must not be changed. */
    public int[] pixels() {
        return pixels;
    }

    public int pixel(int x, int y) {
        return pixels[y * width + x];
    }
}
