package dev.terrarium.ecs;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** An unmodifiable list of entities at eight bytes each. */
final class EntityList extends AbstractList<Entity> implements RandomAccess {
    private final long[] handles;

    EntityList(long[] handles) {
        this.handles = handles;
    }

    @Override
    public Entity get(int position) {
        return Entity.fromBits(handles[Objects.checkIndex(position, handles.length)]);
    }

    @Override
    public int size() {
        return handles.length;
    }
}
