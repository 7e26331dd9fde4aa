package dev.terrarium.engine.render;

/** A rectangle of a bitmap. If it is {@code swapped}, its width runs down the bitmap and its height across. */
public record Region(Bitmap bitmap, int x, int y, int width, int height, boolean swapped) {
    public Region(Bitmap bitmap, int x, int y, int width, int height) {
        this(bitmap, x, y, width, height, false);
    }

    public Region transposed() {
        return new Region(bitmap, x, y, height, width, !swapped);
    }

    int pixel(int across, int down) {
        return swapped ? bitmap.pixel(x + down, y + across) : bitmap.pixel(x + across, y + down);
    }
}
