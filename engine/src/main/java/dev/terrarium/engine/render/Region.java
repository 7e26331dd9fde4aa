package dev.terrarium.engine.render;

/**
 * A rectangle of a bitmap.
 *
 * @param swapped whether its width runs down the bitmap, and its height across
 * @param smooth whether it is enlarged by blending its pixels, and placed between the display's
 */
public record Region(Bitmap bitmap, int x, int y, int width, int height, boolean swapped, boolean smooth) {
    public static Region whole(Bitmap bitmap, boolean smooth) {
        return new Region(bitmap, 0, 0, bitmap.width(), bitmap.height(), false, smooth);
    }

    public Region transposed() {
        return new Region(bitmap, x, y, height, width, !swapped, smooth);
    }

    public boolean isOpaque() {
        for (int down = 0; down < height; down++) {
            for (int across = 0; across < width; across++) {
                if (pixel(across, down) >>> 24 != 0xFF) {
                    return false;
                }
            }
        }
        return true;
    }

    int pixel(int across, int down) {
        return swapped ? bitmap.pixel(x + down, y + across) : bitmap.pixel(x + across, y + down);
    }
}
