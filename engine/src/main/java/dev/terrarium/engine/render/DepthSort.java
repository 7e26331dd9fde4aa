package dev.terrarium.engine.render;

import java.util.Arrays;

/** A stable radix sort, so that a frame's cost grows no faster than its number of marks. */
final class DepthSort {
    private static final int DIGIT_BITS = 8;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private final int[] starts = new int[DIGIT_MASK + 2];
    private int[] order = new int[0];
    private int[] spare = new int[0];

    int[] order(long[] depths, int count) {
        if (order.length < count) {
            order = new int[depths.length];
            spare = new int[depths.length];
        }
        long varying = 0;
        for (int i = 0; i < count; i++) {
            order[i] = i;
            varying |= depths[i] ^ depths[0];
        }
        for (int shift = 0; shift < Long.SIZE; shift += DIGIT_BITS) {
            if ((varying >>> shift & DIGIT_MASK) != 0) {
                sortByDigit(depths, count, shift);
            }
        }
        return order;
    }

    private void sortByDigit(long[] depths, int count, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[digit(depths[i], shift) + 1]++;
        }
        for (int digit = 1; digit < starts.length; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int i = 0; i < count; i++) {
            spare[starts[digit(depths[order[i]], shift)]++] = order[i];
        }
        int[] sorted = spare;
        spare = order;
        order = sorted;
    }

    // Flipping the sign bit puts negative layers first.
    private static int digit(long depth, int shift) {
        return (int) ((depth ^ Long.MIN_VALUE) >>> shift) & DIGIT_MASK;
    }
}
