package dev.terrarium.ecs.storage;

import java.util.Arrays;

/** A growing list of entities. */
public final class Handles {
    private static final long[] EMPTY = {};

    private long[] handles = EMPTY;
    private int size;

    public int size() {
        return size;
    }

    public void add(long entity) {
        makeRoomFor(1);
        handles[size++] = entity;
    }

    public void addAll(long[] entities, int from, int count) {
        makeRoomFor(count);
        System.arraycopy(entities, from, handles, size, count);
        size += count;
    }

    private void makeRoomFor(int count) {
        if (size + count > handles.length) {
            handles = Arrays.copyOf(handles, Math.max(size + count, 2 * size));
        }
    }

    /** Ends the list's use. */
    public long[] toArray() {
        return size == handles.length ? handles : Arrays.copyOf(handles, size);
    }
}
