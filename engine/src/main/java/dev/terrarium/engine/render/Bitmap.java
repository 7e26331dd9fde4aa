package dev.terrarium.engine.render;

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

    int pixel(int x, int y) {
        return pixels[y * width + x];
    }
}
