package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Lanes;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the entities whose component has a given value. It is a cache: it is built when first asked, and again after a restore.
 * It keeps the key under which it has filed each entity, so being told of one twice, or late, does no harm.
 */
public final class ValueIndex {
    private final Store store;
    private final Column column;
    private final Map<Long, Set<Integer>> indicesByKey = new HashMap<>();
    private final BitSet filed = new BitSet();
    private long[] keys = new long[0];
    private volatile boolean built;

    ValueIndex(Store store, Column column) {
        this.store = store;
        this.column = column;
    }

    /** In order of entity index, disabled ones included. */
    public long[] holdersOf(Object value) {
        if (!built) {
            build();
        }
        Lanes wanted = new Lanes(column.type().lanes());
        wanted.resize(1, 0);
        column.write(wanted, 0, column.admit(value));
        Handles holders = new Handles();
        for (int index : indicesByKey.getOrDefault(keyOf(wanted, 0), Set.of())) {
            long entity = store.index().handleAt(index);
            if (!column.differs(store.lanesOf(entity, column), store.rowOf(entity, column), wanted, 0)) {
                holders.add(entity);
            }
        }
        return holders.toArray();
    }

    /** The pieces of a split system may all be the first to ask, and none may read until the index is whole. */
    private synchronized void build() {
        if (!built) {
            store.forEachHolder(column, this::file);
            built = true;
        }
    }

    /** Files an entity under the value that it has now. */
    public void refile(long entity) {
        if (built) {
            file(entity);
        }
    }

    private void file(long entity) {
        int index = EntityIndex.indexOf(entity);
        long key = keyOf(store.lanesOf(entity, column), store.rowOf(entity, column));
        if (!filed.get(index) || keys[index] != key) {
            remove(entity);
            if (index >= keys.length) {
                keys = Arrays.copyOf(keys, Rows.grown(keys.length, index + 1));
            }
            keys[index] = key;
            filed.set(index);
            indicesByKey.computeIfAbsent(key, absent -> new TreeSet<>()).add(index);
        }
    }

    public void remove(long entity) {
        int index = EntityIndex.indexOf(entity);
        if (filed.get(index)) {
            filed.clear(index);
            indicesByKey.computeIfPresent(
                    keys[index], (key, indices) -> indices.remove(index) && indices.isEmpty() ? null : indices);
        }
    }

    private long keyOf(Lanes lanes, int row) {
        return lanes.hash(0, column.type().lanes().size(), row, row + 1);
    }

    void clear() {
        built = false;
        filed.clear();
        indicesByKey.clear();
    }
}
