package dev.terrarium.ecs.storage;

import java.util.Arrays;

/** A reusable list of the runs of rows that a {@link Match} found. */
public final class Runs implements Match.Visitor {
    private Table[] tables = new Table[4];
    private int[] starts = new int[4];
    // The running total of rows, so that a place in the list can be found by bisection.
    private int[] rowsBefore = new int[5];
    private int count;

    @Override
    public boolean visit(Table table, int from, int to) {
        if (count == tables.length) {
            tables = Arrays.copyOf(tables, count * 2);
            starts = Arrays.copyOf(starts, count * 2);
            rowsBefore = Arrays.copyOf(rowsBefore, count * 2 + 1);
        }
        // The list is mostly as it was, and storing a reference costs a collector's barrier.
        if (tables[count] != table) {
            tables[count] = table;
        }
        starts[count] = from;
        rowsBefore[count + 1] = rowsBefore[count] + to - from;
        count++;
        return true;
    }

    public void clear() {
        count = 0;
    }

    public int rowCount() {
        return rowsBefore[count];
    }

    /** Visits the rows from the {@code first} found up to the {@code end}th, until the visitor declines. */
    public void replay(int first, int end, Match.Visitor visitor) {
        int found = first == 0 ? 0 : Arrays.binarySearch(rowsBefore, 0, count, first);
        for (int run = found >= 0 ? found : -found - 2; run < count && rowsBefore[run] < end; run++) {
            int offset = starts[run] - rowsBefore[run];
            int from = Math.max(first, rowsBefore[run]);
            int to = Math.min(end, rowsBefore[run + 1]);
            if (!visitor.visit(tables[run], offset + from, offset + to)) {
                return;
            }
        }
    }
}
