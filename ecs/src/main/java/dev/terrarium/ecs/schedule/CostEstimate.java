package dev.terrarium.ecs.schedule;

import java.util.Arrays;

/** Predicts how long a system will take. It decides only where work runs, never what the work does. */
final class CostEstimate {
    private static final int SAMPLES = 3;
    private static final double FIRST_GUESS_NANOS_PER_ROW = 10;

    // The least of the last few runs ignores a slow one, such as the first, or one that met a collection.
    private final double[] nanosPerRow = new double[SAMPLES];
    private int next;

    CostEstimate() {
        Arrays.fill(nanosPerRow, FIRST_GUESS_NANOS_PER_ROW);
    }

    long nanosFor(int rows) {
        double least = Double.MAX_VALUE;
        for (double sample : nanosPerRow) {
            least = Math.min(least, sample);
        }
        return (long) (least * rows);
    }

    void record(long nanos, int rows) {
        if (rows > 0) {
            nanosPerRow[next] = (double) nanos / rows;
            next = (next + 1) % SAMPLES;
        }
    }
}
