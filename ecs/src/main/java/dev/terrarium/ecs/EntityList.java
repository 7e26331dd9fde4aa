package dev.terrarium.ecs;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** An unmodifiable list of entities at eight bytes each. */
final class EntityList extends AbstractList<Entity> implements RandomAccess {
    private long[] handles;
    private int size;

    EntityList(int expected) {
        handles = new long[expected];
    }

    void appendAll(long[] entities, int from, int count) {
        System.arraycopy(entities, from, handles, size, count);
        size += count;
    }

    void append(long entity) {
        if (size == handles.length) {
            handles = Arrays.copyOf(handles, Math.max(8, size * 2));
        }
        handles[size++] = entity;
    }

    long bitsAt(int position) {
        return handles[position];
    }

    @Override
    public Entity get(int position) {
        return Entity.fromBits(handles[Objects.checkIndex(position, size)]);
    }

    @Override
    public int size() {
        return size;
    }
}
