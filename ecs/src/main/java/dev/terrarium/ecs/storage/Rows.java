package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.spi.Lanes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Densely packed rows, each an entity and its values. A removed row is filled by the last one. */
public abstract class Rows {
    private final Lanes[] lanes;
    private long[] entities = new long[0];
    private int size;
    private final RowCopier compactor;
    private final boolean holdsReferences;
    private final int bytesPerRow;

    /** Those that hold on to its arrays. */
    final List<RowCopier> copiers = new ArrayList<>();

    Rows(Lanes[] lanes) {
        this.lanes = lanes;
        this.compactor = new RowCopier(lanes, lanes);
        this.holdsReferences = Arrays.stream(lanes).anyMatch(Lanes::holdsReferences);
        this.bytesPerRow =
                Long.BYTES + Arrays.stream(lanes).mapToInt(Lanes::bytesPerRow).sum();
        copiers.add(compactor);
    }

    final void forgetCopiers() {
        copiers.subList(1, copiers.size()).clear();
    }

    /** Callers leave the array as it is. */
    final Lanes[] allLanes() {
        return lanes;
    }

    final int bytesPerRow() {
        return bytesPerRow;
    }

    /** Gives up capacity that is far beyond its use. */
    final void trim() {
        if (capacity() > 64 && capacity() / 4 > size) {
            resize(size + size / 2);
        }
    }

    /** Growing by half keeps unused capacity under a third of the memory. */
    static int grown(int capacity, int needed) {
        return Math.max(needed, capacity == 0 ? 8 : capacity + capacity / 2);
    }

    public final int size() {
        return size;
    }

    /** The live array: only the first {@link #size} elements count. */
    public final long[] entities() {
        return entities;
    }

    public final int capacity() {
        return entities.length;
    }

    public final long bytes() {
        return (long) capacity() * bytesPerRow;
    }

    public final void makeRoomFor(int count) {
        if (size + count > entities.length) {
            resize(grown(entities.length, size + count));
        }
    }

    /** If memory runs out part-way, every lane still has the rows and at least the capacity that is claimed. */
    void resize(int capacity) {
        for (int i = 0; i < copiers.size(); i++) {
            copiers.get(i).forgetArrays();
        }
        if (capacity < entities.length) {
            entities = Arrays.copyOf(entities, capacity);
        }
        for (Lanes each : lanes) {
            each.resize(capacity, size);
        }
        if (capacity > entities.length) {
            entities = Arrays.copyOf(entities, capacity);
        }
    }

    final void setSize(int newSize) {
        size = newSize;
    }

    /** Takes all the rows of another, while it has none itself, by trading arrays. The other is left to be truncated. */
    final void takeArrays(Rows source, Lanes[] theirs, Lanes[] ours) {
        if (capacity() != source.capacity()) {
            resize(source.capacity());
        }
        for (int i = 0; i < ours.length; i++) {
            ours[i].trade(theirs[i]);
        }
        long[] empty = entities;
        entities = source.entities;
        source.entities = empty;
        size = source.size;
        copiers.forEach(RowCopier::forgetArrays);
        source.copiers.forEach(RowCopier::forgetArrays);
    }

    /** Adds rows whose entities and lanes the caller fills, and returns the first. */
    final int extend(int count) {
        makeRoomFor(count);
        size += count;
        return size - count;
    }

    final int append(long entity) {
        if (size == entities.length) {
            makeRoomFor(1);
        }
        entities[size] = entity;
        return size++;
    }

    /** Returns whether another entity has moved into the row. */
    final boolean removeRow(int row) {
        if (row != size - 1) {
            compactor.copy(size - 1, row);
        }
        return closeGap(row);
    }

    /** The rest of {@link #removeRow}, once the last row's lanes have been copied. */
    final boolean closeGap(int row) {
        int last = --size;
        if (row != last) {
            entities[row] = entities[last];
        }
        for (int i = 0; holdsReferences && i < lanes.length; i++) {
            lanes[i].vacate(last, last + 1);
        }
        return row != last;
    }

    final void truncate(int newSize) {
        for (Lanes each : lanes) {
            each.vacate(newSize, size);
        }
        size = newSize;
    }

    /** There is room for them. */
    final void copyRowsFrom(Rows source) {
        truncate(Math.min(size, source.size));

        System.arraycopy(source.entities, 0, entities, 0, source.size);
        for (int i = 0; i < lanes.length; i++) {
            source.lanes[i].copyRows(0, lanes[i], 0, source.size);
        }
        size = source.size;
    }

    /** Hashes which entities are here, and in which order. */
    public final long hashEntities(long hash) {
        long result = Hashing.add(hash, size);
        for (int row = 0; row < size; row++) {
            result = Hashing.add(result, entities[row]);
        }
        return result;
    }
}
