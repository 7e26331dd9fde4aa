package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Lanes;

/** Passes the entities whose tracked component was added, or else added or changed, after a mark. */
public record Since(Column column, boolean addedOnly, long mark) {
    boolean passes(Table table, int row) {
        SparseSet sparse = column.sparse();
        Lanes lanes = sparse == null ? table.lanes(column) : sparse.lanes();
        long[] stamps = addedOnly ? column.addedStamps(lanes) : column.changedStamps(lanes);
        return stamps[sparse == null ? row : sparse.rowOf(table.entities()[row])] > mark;
    }
}
