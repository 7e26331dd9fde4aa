package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Lanes;
import java.util.ArrayList;
import java.util.List;

/** Copies one row between two sets of lanes. The arrays are sorted by kind beforehand, which spares a test of each for each row. */
final class RowCopier {
    private static final float[][] NO_FLOATS = {};
    private static final int[][] NO_INTS = {};
    private static final Object[] NO_OTHERS = {};

    private final Lanes[] from;
    private final Lanes[] to;

    // Each source is followed by its target.
    private float[][] floats = NO_FLOATS;
    private int[][] ints = NO_INTS;
    private Object[] others = NO_OTHERS;
    private boolean ready;

    RowCopier(Lanes[] from, Lanes[] to) {
        this.from = from;
        this.to = to;
    }

    /** Lets go of arrays that have been outgrown. */
    void forgetArrays() {
        ready = false;
        floats = NO_FLOATS;
        ints = NO_INTS;
        others = NO_OTHERS;
    }

    private void sortArrays() {
        List<Object> pairs = new ArrayList<>();
        for (int i = 0; i < from.length; i++) {
            for (int lane = 0; lane < from[i].laneCount(); lane++) {
                pairs.add(from[i].array(lane));
                pairs.add(to[i].array(lane));
            }
        }
        floats = pairs.stream().filter(array -> array instanceof float[]).toArray(float[][]::new);
        ints = pairs.stream().filter(array -> array instanceof int[]).toArray(int[][]::new);
        others = pairs.stream()
                .filter(array -> !(array instanceof float[] || array instanceof int[]))
                .toArray();
        ready = true;
    }

    /** Copies a row, and in the same pass fills its place with the source's last. */
    void move(int row, int targetRow, int last) {
        if (!ready) {
            sortArrays();
        }
        float[][] floatPairs = floats;
        for (int i = 0; i != floatPairs.length; i += 2) {
            float[] source = floatPairs[i];
            floatPairs[i + 1][targetRow] = source[row];
            source[row] = source[last];
        }
        int[][] intPairs = ints;
        for (int i = 0; i != intPairs.length; i += 2) {
            int[] source = intPairs[i];
            intPairs[i + 1][targetRow] = source[row];
            source[row] = source[last];
        }
        for (int i = 0; i != others.length; i += 2) {
            Lanes.copyElement(others[i], row, others[i + 1], targetRow);
            Lanes.copyElement(others[i], last, others[i], row);
        }
    }

    void copy(int row, int targetRow) {
        if (!ready) {
            sortArrays();
        }
        // Counting with != keeps the JIT from unrolling loops that are too short to gain by it.
        float[][] floatPairs = floats;
        for (int i = 0; i != floatPairs.length; i += 2) {
            floatPairs[i + 1][targetRow] = floatPairs[i][row];
        }
        int[][] intPairs = ints;
        for (int i = 0; i != intPairs.length; i += 2) {
            intPairs[i + 1][targetRow] = intPairs[i][row];
        }
        for (int i = 0; i != others.length; i += 2) {
            Lanes.copyElement(others[i], row, others[i + 1], targetRow);
        }
    }

    /** Copies listed rows of one array to listed rows of another of its kind. */
    static void copyRows(Object source, int[] from, Object target, int[] to, int count) {
        if (source instanceof float[] values) {
            float[] into = (float[]) target;
            for (int i = 0; i < count; i++) {
                into[to[i]] = values[from[i]];
            }
        } else if (source instanceof int[] values) {
            int[] into = (int[]) target;
            for (int i = 0; i < count; i++) {
                into[to[i]] = values[from[i]];
            }
        } else if (source instanceof long[] values) {
            long[] into = (long[]) target;
            for (int i = 0; i < count; i++) {
                into[to[i]] = values[from[i]];
            }
        } else if (source instanceof Object[] values) {
            Object[] into = (Object[]) target;
            for (int i = 0; i < count; i++) {
                // Storing a reference costs a collector's barrier, and neighbours often share a string.
                if (into[to[i]] != values[from[i]]) {
                    into[to[i]] = values[from[i]];
                }
            }
        } else {
            for (int i = 0; i < count; i++) {
                Lanes.copyElement(source, from[i], target, to[i]);
            }
        }
    }
}
