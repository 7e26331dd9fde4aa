package dev.terrarium.engine.physics;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The broad phase: boxes in horizontal strips, each strip in order of left edge.
 *
 * <p>A sweep along a strip meets only a box's near neighbours, as a grid would. Unlike a grid it has no cell size to get
 * wrong: a wide wall is one entry, and a tall one is an entry in each strip. It is rebuilt whole, with two counting sorts, so it
 * has no history that a save would have to hold.
 */
final class Strips {
    interface PairVisitor {
        void visit(int one, int other);
    }

    private static final int SAMPLES = 64;

    int count;
    float[] lefts = new float[0];
    float[] tops = new float[0];
    float[] rights = new float[0];
    float[] bottoms = new float[0];

    private final float[] sample = new float[SAMPLES];
    private final RadixSort order = new RadixSort();
    private double origin;
    private double stripsPerUnit;
    private int strips;
    private int[] starts = new int[0];
    private int[] boxes = new int[0];
    // Each box's first strip and its last, side by side.
    private int[] spans = new int[0];
    // Each entry's left, top, right and bottom, and the furthest right edge up to it, side by side for the sweep.
    private float[] edges = new float[0];
    private float[] reach = new float[0];

    void resize(int capacity) {
        lefts = new float[capacity];
        tops = new float[capacity];
        rights = new float[capacity];
        bottoms = new float[capacity];
        spans = new int[2 * capacity];
    }

    void build() {
        chooseStrips();
        sortByLeft();
        if (starts.length < strips + 3) {
            starts = new int[2 * strips + 3];
        }
        Arrays.fill(starts, 0, strips + 3, 0);
        // Each box notes only where it begins and ends, and a running sum counts it in the strips between.
        for (int box = 0; box < count; box++) {
            int first = stripOf(tops[box]);
            int last = stripOf(bottoms[box]);
            spans[2 * box] = first;
            spans[2 * box + 1] = last;
            starts[first + 2]++;
            starts[last + 3]--;
        }
        for (int strip = 0, inside = 0; strip < strips; strip++) {
            inside += starts[strip + 2];
            starts[strip + 2] = starts[strip + 1] + inside;
        }
        int entries = starts[strips + 1];
        if (boxes.length < entries) {
            boxes = new int[entries + entries / 2];
            edges = new float[4 * boxes.length];
            reach = new float[boxes.length];
        }
        fill();
    }

    private void fill() {
        for (int i = 0; i < count; i++) {
            int box = order.item(i);
            int first = spans[2 * box];
            int last = spans[2 * box + 1];
            // A box in one strip is written twice to one place, which is cheaper than a branch that cannot be
            // predicted.
            int top = starts[first + 1];
            int bottom = starts[last + 1];
            boxes[top] = box;
            boxes[bottom] = box;
            starts[first + 1] = top + 1;
            starts[last + 1] = bottom + 1;
            for (int strip = first + 1; strip < last; strip++) {
                boxes[starts[strip + 1]++] = box;
            }
        }
        for (int strip = 0; strip < strips; strip++) {
            float furthest = Float.NEGATIVE_INFINITY;
            for (int entry = starts[strip]; entry < starts[strip + 1]; entry++) {
                int box = boxes[entry];
                edges[4 * entry] = lefts[box];
                edges[4 * entry + 1] = tops[box];
                edges[4 * entry + 2] = rights[box];
                edges[4 * entry + 3] = bottoms[box];
                furthest = rights[box] > furthest ? rights[box] : furthest;
                reach[entry] = furthest;
            }
        }
    }

    /** The strips span a sample without its extremes, so that a stray box far away does not stretch them. The outermost take the rest. */
    private void chooseStrips() {
        int taken = Math.min(SAMPLES, count);
        for (int i = 0; i < taken; i++) {
            sample[i] = tops[(int) ((long) i * count / taken)];
        }
        Arrays.sort(sample, 0, taken);
        int dropped = taken == SAMPLES ? 1 : 0;
        double inner = taken == 0 ? 0 : (double) sample[taken - 1 - dropped] - sample[dropped];
        double span = inner * 1.5;
        double heights = 0;
        for (int box = 0; box < count; box++) {
            double height = (double) bottoms[box] - tops[box];
            heights += height < span ? height : span;
        }
        strips = heights > 0 ? (int) Math.max(1, Math.min(count, span * count / (2.5 * heights))) : 1;
        origin = taken == 0 ? 0 : sample[dropped] - inner / 4;
        stripsPerUnit = span > 0 ? strips / span : 0;
    }

    private int stripOf(float y) {
        return Math.max(0, Math.min(strips - 1, (int) ((y - origin) * stripsPerUnit)));
    }

    private void sortByLeft() {
        order.clear();
        for (int box = 0; box < count; box++) {
            int bits = Float.floatToIntBits(lefts[box] + 0f);
            order.add(bits ^ ((bits >> 31) | Integer.MIN_VALUE), box);
        }
        order.sort();
    }

    /** Visits once each pair that overlaps or touches. */
    void forEachPair(PairVisitor visitor) {
        for (int strip = 0; strip < strips; strip++) {
            for (int entry = starts[strip], end = starts[strip + 1]; entry < end; entry++) {
                float top = edges[4 * entry + 1];
                float right = edges[4 * entry + 2];
                float bottom = edges[4 * entry + 3];
                for (int next = entry + 1; next < end && edges[4 * next] <= right; next++) {
                    // A pair that shares several strips belongs to the one in which its overlap begins.
                    if (Math.max(edges[4 * next + 1], top) <= Math.min(edges[4 * next + 3], bottom)
                            && Math.max(spans[2 * boxes[entry]], spans[2 * boxes[next]]) == strip) {
                        visitor.visit(boxes[entry], boxes[next]);
                    }
                }
            }
        }
    }

    /** Visits once each box that overlaps or touches this one. */
    void forEachIn(float left, float top, float right, float bottom, IntConsumer visitor) {
        for (int strip = stripOf(top), last = stripOf(bottom); strip <= last; strip++) {
            int end = starts[strip + 1];
            for (int entry = firstReaching(left, starts[strip], end);
                    entry < end && edges[4 * entry] <= right;
                    entry++) {
                if (edges[4 * entry + 2] >= left
                        && edges[4 * entry + 1] <= bottom
                        && edges[4 * entry + 3] >= top
                        && stripOf(Math.max(top, edges[4 * entry + 1])) == strip) {
                    visitor.accept(boxes[entry]);
                }
            }
        }
    }

    private int firstReaching(float x, int from, int to) {
        int low = from;
        for (int high = to; low < high; ) {
            int middle = (low + high) >>> 1;
            if (reach[middle] < x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
