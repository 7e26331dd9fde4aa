package dev.terrarium.engine.geometry;

import java.util.Arrays;

/**
 * Boxes in horizontal strips, each strip roughly in order of left edge.
 *
 * <p>A sweep along a strip meets only a box's near neighbours, as a grid would. Unlike a grid it has no cell size to get
 * wrong: a wide wall is one entry, and a tall one is an entry in each strip. It is rebuilt whole, with two counting
 * sorts, so it has no history that a save would have to hold. Boxes are dealt into strips first, so that the second sort
 * and the sweep stay within the processor's cache.
 */
final class Strips {

    private static final int SAMPLES = 64;
    /** How many boxes the sweep may look at, for each box and each pair. */
    private static final int PATIENCE = 24;

    private final Boxes boxes;
    private int count;
    private final float[] sample = new float[SAMPLES];
    private final RoughSort order = new RoughSort();
    private double origin;
    private double stripsPerUnit;
    private int strips;
    private int[] starts = new int[0];
    private int[] firstStrips = new int[0];
    private int[] lastStrips = new int[0];
    private int[] entries = new int[0];

    // Each entry's left, top, right and bottom, side by side for the sweep.
    private float[] edges = new float[0];
    // In a strip, the least left edge from each entry on. The sweep stops by it, so it is right in any order.
    private float[] floor = new float[0];
    private int[] unsortedBoxes = new int[0];
    private float[] unsortedEdges = new float[0];

    Strips(Boxes boxes) {
        this.boxes = boxes;
    }

    private void divide() {
        chooseStrips();
        if (starts.length < strips + 3) {
            starts = new int[2 * strips + 3];
        }
        if (firstStrips.length < count) {
            firstStrips = new int[count + count / 2];
            lastStrips = new int[firstStrips.length];
        }
        Arrays.fill(starts, 0, strips + 3, 0);
        // Each box notes only where it begins and ends, and a running sum counts it in the strips between.
        for (int box = 0; box < count; box++) {
            firstStrips[box] = stripOf(boxes.tops[box]);
            lastStrips[box] = stripOf(boxes.bottoms[box]);
            starts[firstStrips[box] + 2]++;
            starts[lastStrips[box] + 3]--;
        }
        for (int strip = 0, inside = 0; strip < strips; strip++) {
            inside += starts[strip + 2];
            starts[strip + 2] = starts[strip + 1] + inside;
        }
        int needed = starts[strips + 1];
        if (entries.length < needed) {
            entries = new int[needed + needed / 2];
            edges = new float[4 * entries.length];
            floor = new float[entries.length];
        }
        deal();
    }

    private void deal() {
        for (int box = 0; box < count; box++) {
            int first = firstStrips[box];
            int last = lastStrips[box];
            // A box in one strip is written twice to one place, which is cheaper than an unpredictable branch.
            int top = starts[first + 1];
            int bottom = starts[last + 1];
            enter(box, top);
            enter(box, bottom);
            starts[first + 1] = top + 1;
            starts[last + 1] = bottom + 1;
            for (int strip = first + 1; strip < last; strip++) {
                enter(box, starts[strip + 1]++);
            }
        }
    }

    private void enter(int box, int entry) {
        entries[entry] = box;
        edges[4 * entry] = boxes.lefts[box];
        edges[4 * entry + 1] = boxes.tops[box];
        edges[4 * entry + 2] = boxes.rights[box];
        edges[4 * entry + 3] = boxes.bottoms[box];
    }

    private void sort(int from, int to) {
        int size = to - from;
        if (unsortedBoxes.length < size) {
            unsortedBoxes = new int[2 * size];
            unsortedEdges = new float[8 * size];
        }
        System.arraycopy(entries, from, unsortedBoxes, 0, size);
        System.arraycopy(edges, 4 * from, unsortedEdges, 0, 4 * size);
        int[] places = order.places(unsortedEdges, 4, size);
        for (int i = 0; i < size; i++) {
            int entry = from + places[i];
            entries[entry] = unsortedBoxes[i];
            edges[4 * entry] = unsortedEdges[4 * i];
            edges[4 * entry + 1] = unsortedEdges[4 * i + 1];
            edges[4 * entry + 2] = unsortedEdges[4 * i + 2];
            edges[4 * entry + 3] = unsortedEdges[4 * i + 3];
        }

        float least = Float.POSITIVE_INFINITY;
        for (int down = to - 1; down >= from; down--) {
            least = Math.min(least, edges[4 * down]);
            floor[down] = least;
        }
    }

    /** The strips span a sample without its extremes, so that a stray box far away does not stretch them. The outermost take the rest. */
    private void chooseStrips() {
        int taken = Math.min(SAMPLES, count);
        for (int i = 0; i < taken; i++) {
            sample[i] = boxes.tops[(int) ((long) i * count / taken)];
        }
        Arrays.sort(sample, 0, taken);
        int dropped = taken == SAMPLES ? 1 : 0;
        double inner = taken == 0 ? 0 : (double) sample[taken - 1 - dropped] - sample[dropped];
        double span = inner * 1.5;
        double heights = 0;
        for (int box = 0; box < count; box++) {
            double height = (double) boxes.bottoms[box] - boxes.tops[box];
            heights += height < span ? height : span;
        }
        strips = heights > 0 ? (int) Math.max(1, Math.min(count, span * count / (4 * heights))) : 1;
        origin = taken == 0 ? 0 : sample[dropped] - inner / 4;
        stripsPerUnit = span > 0 ? strips / span : 0;
    }

    private int stripOf(float y) {
        return Math.max(0, Math.min(strips - 1, (int) ((y - origin) * stripsPerUnit)));
    }

    /** Lists the pairs, or gives up and returns false if it looks at too many that are none. */
    boolean findPairs(IntList pairs, boolean someMayNotMeet) {
        count = boxes.count;
        divide();
        long looked = 0;
        for (int strip = 0; strip < strips; strip++) {
            // Each strip is swept while its sort has left it in the cache.
            sort(starts[strip], starts[strip + 1]);
            for (int entry = starts[strip], end = starts[strip + 1]; entry < end; entry++) {
                looked += sweep(strip, entry, end, pairs, someMayNotMeet);
                if (looked > PATIENCE * ((long) count + pairs.size() / 2)) {
                    return false;
                }
            }
        }
        return true;
    }

    private int sweep(int strip, int entry, int end, IntList pairs, boolean someMayNotMeet) {
        float left = edges[4 * entry];
        float top = edges[4 * entry + 1];
        float right = edges[4 * entry + 2];
        float bottom = edges[4 * entry + 3];
        int next = entry + 1;
        for (; next < end && floor[next] <= right; next++) {
            // A pair that shares several strips belongs to the one in which its overlap begins.
            float begin = Math.max(edges[4 * next + 1], top);
            if (begin <= Math.min(edges[4 * next + 3], bottom)
                    && edges[4 * next] <= right
                    && edges[4 * next + 2] >= left
                    && (!someMayNotMeet || boxes.meet(entries[entry], entries[next]))
                    && stripOf(begin) == strip) {
                pairs.add(entries[entry]);
                pairs.add(entries[next]);
            }
        }
        return next - entry - 1;
    }
}
