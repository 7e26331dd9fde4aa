package dev.terrarium.ecs.reaction;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Table;

/**
 * Finds out what a loop changed, by copying its rows before and comparing them after. Generated loops and raw lanes can
 * therefore write straight to the arrays, and a component that nobody watches costs nothing.
 */
public final class WriteWatch {
    private final Column column;
    private final Lanes before;
    private int tableId;
    private int firstRow;
    private int endRow;

    public WriteWatch(Column column) {
        this.column = column;
        this.before = new Lanes(column.layout());
    }

    public Column column() {
        return column;
    }

    public void remember(Table table, int from, int to) {
        if (before.capacity() < to - from) {
            before.resize(Math.max(to - from, before.capacity() * 2), 0);
        }
        tableId = table.id();
        firstRow = from;
        endRow = to;
        SparseSet sparse = column.sparse();
        if (sparse == null) {
            table.lanes(column).copyRows(from, before, 0, to - from);
            return;
        }
        for (int row = from; row < to; row++) {
            sparse.lanes().copyRow(sparse.rowOf(table.entities()[row]), before, row - from);
        }
    }

    boolean covers(Column written, int table, int row) {
        return written == column && table == tableId && row >= firstRow && row < endRow;
    }

    /** Stamps a remembered row if it differs now, and lists it if anybody listens. */
    public void compare(Table table, int row, SystemWrites writes) {
        SparseSet sparse = column.sparse();
        Lanes lanes = sparse == null ? table.lanes(column) : sparse.lanes();
        int at = sparse == null ? row : sparse.rowOf(table.entities()[row]);
        if (column.differs(lanes, at, before, row - firstRow)) {
            if (column.isTracked()) {
                column.changedStamps(lanes)[at] = writes.stamp;
            }
            if (column.isListenedTo()) {
                writes.replacements.add(
                        new Replacement(table.entities()[row], column, column.read(before, row - firstRow)));
            }
        }
    }
}
