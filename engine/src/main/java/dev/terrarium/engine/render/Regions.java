package dev.terrarium.engine.render;

import java.util.ArrayList;
import java.util.List;

/** Numbers the regions that have been drawn, so that a mark holds no reference, and a GPU learns of each region once. */
public final class Regions {
    /** Past this many pixels of text and glyphs, which can be made again, it is worth starting afresh. */
    private static final int MOST_PASSING_PIXELS = 1 << 22;

    private final List<Region> all = new ArrayList<>();
    private long passingPixels;
    private int generation;

    public Regions() {}

    public int add(Region region) {
        all.add(region);
        return all.size() - 1;
    }

    /** Adds a bitmap of which a game may make ever more. */
    public int addPassing(Bitmap bitmap, boolean smooth) {
        passingPixels += bitmap.width() * (long) bitmap.height();
        return add(Region.whole(bitmap, smooth));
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
