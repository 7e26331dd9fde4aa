package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.spi.Lanes;
import java.util.Arrays;

/** Densely packed rows, each an entity and its values. A removed row is filled by the last one. */
public abstract class Rows {
    private final Lanes[] lanes;
    private long[] entities = new long[0];
    private int size;

    Rows(Lanes[] lanes) {
        this.lanes = lanes;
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
        return (long) capacity()
                * (Long.BYTES
                        + Arrays.stream(lanes).mapToInt(Lanes::bytesPerRow).sum());
    }

    public final void makeRoomFor(int count) {
        if (size + count > entities.length) {
            int capacity = grown(entities.length, size + count);
            for (Lanes each : lanes) {
                each.resize(capacity, size);
            }
            entities = Arrays.copyOf(entities, capacity);
        }
    }

    final int append(long entity) {
        makeRoomFor(1);
        entities[size] = entity;
        return size++;
    }

    /** Returns whether another entity has moved into the row. */
    final boolean removeRow(int row) {
        int last = --size;
        for (Lanes each : lanes) {
            if (row != last) {
                each.copyRow(last, each, row);
            }
            each.vacate(last, last + 1);
        }
        entities[row] = entities[last];
        return row != last;
    }

    final void truncate(int newSize) {
        for (Lanes each : lanes) {
            each.vacate(newSize, size);
        }
        size = newSize;
    }

    final void copyRowsFrom(Rows source) {
        truncate(source.size > entities.length ? 0 : Math.min(size, source.size));
        makeRoomFor(source.size - size);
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
