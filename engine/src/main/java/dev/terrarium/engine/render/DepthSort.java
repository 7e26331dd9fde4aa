package dev.terrarium.engine.render;

import java.util.Arrays;

/** A stable radix sort, so that a frame's cost grows no faster than its number of marks. It skips the bits that all depths share. */
final class DepthSort {
    private static final int DIGIT_MASK = (1 << 11) - 1;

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
        while (varying != 0) {
            int shift = Long.numberOfTrailingZeros(varying);
            sortByDigit(depths, count, shift);
            varying &= ~((long) DIGIT_MASK << shift);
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
        int[] sorted = spare;
        for (int i = 0; i < count; i++) {
            sorted[starts[digit(depths[order[i]], shift)]++] = order[i];
        }
        spare = order;
        order = sorted;
    }

    // Flipping the sign bit puts negative layers first.
    private static int digit(long depth, int shift) {
        return (int) ((depth ^ Long.MIN_VALUE) >>> shift) & DIGIT_MASK;
    }
}
