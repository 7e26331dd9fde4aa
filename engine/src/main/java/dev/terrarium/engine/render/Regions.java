package dev.terrarium.engine.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers the regions that have been drawn, so that a mark holds no reference, and a GPU learns of each region once. */
public final class Regions {
    /** Past this many pixels of text and glyphs, which can be made again, it is worth starting afresh. */
    private static final int MOST_PASSING_PIXELS = 1 << 22;

    /** For the rounding of edges. */
    private static final float SLACK = 0.01f;

    private final List<Region> all = new ArrayList<>();

    /** By region, the least width and height at which it is plain. */
    private float[] plainSizes = new float[0];

    private long passingPixels;
    private int generation;

    public Regions() {}

    public int add(Region region) {
        if (plainSizes.length == 2 * all.size()) {
            plainSizes = Arrays.copyOf(plainSizes, Math.max(64, 2 * plainSizes.length));
        }
        plainSizes[2 * all.size()] = region.smooth() ? Float.POSITIVE_INFINITY : region.width() - SLACK;
        plainSizes[2 * all.size() + 1] = region.height() - SLACK;
        all.add(region);
        return all.size() - 1;
    }

    /** Adds a bitmap of which a game may make ever more. */
    public int addPassing(Bitmap bitmap, boolean smooth) {
        passingPixels += bitmap.width() * (long) bitmap.height();
        return add(Region.whole(bitmap, smooth));
    }

    /** {@link Marks#PLAIN} or 0, for a region that is painted at a size. */
    int plainness(int number, float width, float height) {
        return Math.abs(width) >= plainSizes[2 * number] && Math.abs(height) >= plainSizes[2 * number + 1]
                ? Marks.PLAIN
                : 0;
    }

    public Region get(int number) {
        return all.get(number);
    }

    public int size() {
        return all.size();
    }

    /** It changes when all numbers become void. */
    public int generation() {
        return generation;
    }

    public boolean isCrowded() {
        return passingPixels > MOST_PASSING_PIXELS;
    }

    public void clear() {
        all.clear();
        passingPixels = 0;
        generation++;
    }
}
