package dev.terrarium.ecs.storage;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A reusable list of the runs of rows that a {@link Match} found. A run is a range of one table's rows. Where the rows are listed, as
 * suits those of a sparse component, it is a range of that list instead, and so can hold rows that lie apart.
 */
public final class Runs implements Match.Visitor {
    private static final int STRIDE = 3;

    /** For each run, the id of its table, its start and its end. */
    private int[] triples = new int[4 * STRIDE];

    private int[] rowList = new int[0];
    private int count;
    private int rows;
    private boolean listed;

    public void clear() {
        count = 0;
        rows = 0;
        listed = false;
    }

    @Override
    public boolean visit(Table table, int from, int to) {
        add(table.id(), from, to);
        return true;
    }

    private void add(int table, int from, int to) {
        int at = count++ * STRIDE;
        if (at == triples.length) {
            triples = Arrays.copyOf(triples, 2 * at);
        }
        triples[at] = table;
        triples[at + 1] = from;
        triples[at + 2] = to;
        rows += to - from;
    }

    /** Takes all the rows of the tables. */
    void addAll(Table[] tables) {
        if (triples.length < tables.length * STRIDE) {
            triples = new int[2 * tables.length * STRIDE];
        }
        int[] known = triples;
        int at = 0;
        int total = 0;
        for (Table table : tables) {
            int size = table.size();
            known[at] = table.id();
            known[at + 1] = 0;
            known[at + 2] = size;
            at += size > 0 ? STRIDE : 0;
            total += size;
        }
        count = at / STRIDE;
        rows = total;
    }

    /** Begins a list of at most so many rows. */
    void beginList(int most) {
        listed = true;
        if (rowList.length < most) {
            rowList = new int[Rows.grown(rowList.length, most)];
        }
    }

    void list(int table, int row) {
        rowList[rows] = row;
        if (count > 0 && triples[(count - 1) * STRIDE] == table) {
            triples[count * STRIDE - 1] = ++rows;
        } else {
            add(table, rows, rows + 1);
        }
    }

    public int count() {
        return count;
    }

    public int[] triples() {
        return triples;
    }

    /** Null unless the rows are listed. */
    public int @Nullable [] rowList() {
        return listed ? rowList : null;
    }

    public int rowCount() {
        return rows;
    }

    /** Visits the runs from the {@code first} row found up to the {@code end}th, until the visitor declines. */
    public void replay(Tables tables, int first, int end, Match.Visitor visitor) {
        int before = 0;
        for (int at = 0; at < count * STRIDE && before < end; at += STRIDE) {
            int start = triples[at + 1];
            int length = triples[at + 2] - start;
            if (before + length > first
                    && !visitor.visit(
                            tables.get(triples[at]),
                            start + Math.max(0, first - before),
                            start + Math.min(length, end - before))) {
                return;
            }
            before += length;
        }
    }
}
