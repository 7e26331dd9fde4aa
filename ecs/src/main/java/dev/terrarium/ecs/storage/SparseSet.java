package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Lanes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One component's values, kept apart from the tables.
 *
 * <p>The values are packed, and a second array maps an entity's index to its row. Adding and removing touch only these
 * two, however many other components the entity has. The price is an indirection on every access, which rules out
 * vectorised loops, and four bytes for each index up to the highest that has had the component.
 */
public final class SparseSet extends Rows {
    private final Lanes lanes;
    // Rows are stored plus one, so that a fresh array is an empty set.
    private int[] rowsByIndex = new int[0];
    private boolean indexed = true;

    SparseSet(Lanes lanes) {
        super(new Lanes[] {lanes});
        this.lanes = lanes;
    }

    public Lanes lanes() {
        return lanes;
    }

    public int[] rowsByIndex() {
        return rowsByIndex;
    }

    /** The row of a live entity, or -1. */
    public int rowOf(long entity) {
        int index = EntityIndex.indexOf(entity);
        return index < rowsByIndex.length ? rowsByIndex[index] - 1 : -1;
    }

    public boolean contains(long entity) {
        return rowOf(entity) >= 0;
    }

    /** Adds an absent entity and returns its row. */
    public int add(long entity) {
        int row = append(entity);
        point(entity, row);
        return row;
    }

    public void remove(long entity) {
        int row = rowOf(entity);
        if (row >= 0) {
            if (removeRow(row)) {
                point(entities()[row], row);
            }
            point(entity, -1);
        }
    }

    /** Like {@link #remove}, for a handle that may be stale. A row holds the whole handle, so it needs no entity index. */
    public boolean removeHandle(long entity) {
        int index = EntityIndex.indexOf(entity);
        int[] rows = rowsByIndex;
        int row = index >= 0 && index < rows.length ? rows[index] - 1 : -1;
        if (row < 0 || entities()[row] != entity) {
            return false;
        }
        if (removeRow(row)) {
            rows[EntityIndex.indexOf(entities()[row])] = row + 1;
        }
        rows[index] = 0;
        return true;
    }

    private void point(long entity, int row) {
        cover(EntityIndex.indexOf(entity));
        rowsByIndex[EntityIndex.indexOf(entity)] = row + 1;
    }

    private void cover(int index) {
        if (index >= rowsByIndex.length) {
            rowsByIndex = Arrays.copyOf(rowsByIndex, grown(rowsByIndex.length, index + 1));
        }
    }

    void makeRoomFor(SparseSet source, boolean withIndex) {
        makeRoomFor(source.size() - size());
        int highest = -1;
        for (int row = 0; withIndex && row < source.size(); row++) {
            highest = Math.max(highest, EntityIndex.indexOf(source.entities()[row]));
        }
        cover(highest);
    }

    /** Takes the source's rows, or none if there is no source. They cannot be found by entity until {@link #reindex}. */
    void copyFrom(@Nullable SparseSet source) {
        for (int row = 0; indexed && row < size(); row++) {
            point(entities()[row], -1);
        }
        indexed = false;
        if (source == null) {
            truncate(0);
        } else {
            copyRowsFrom(source);
        }
    }

    void reindex() {
        for (int row = 0; row < size(); row++) {
            point(entities()[row], row);
        }
        indexed = true;
    }
}
