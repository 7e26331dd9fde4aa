package dev.terrarium.ecs.change;

import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Bundles;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Columns;
import dev.terrarium.ecs.storage.Store;

/** Reads the components and bundles of one entity. */
public final class Reader {
    private final Store store;
    private final Columns columns;
    private final Diagnostics diagnostics;

    Reader(Store store, Diagnostics diagnostics) {
        this.store = store;
        this.columns = store.columns();
        this.diagnostics = diagnostics;
    }

    public boolean has(long entity, Class<?> component) {
        Column column = columns.known(component);
        return column != null ? store.find(entity, column) != null : hasUnknown(entity, Bundles.typeOf(component));
    }

    private boolean hasUnknown(long entity, RecordType<?> type) {
        if (Bundles.isBundle(type)) {
            return store.index().isAlive(entity) && type.members().stream().allMatch(member -> has(entity, member));
        }
        return store.find(entity, columns.of(type.javaType())) != null;
    }

    public Object get(long entity, Class<?> component) {
        Column column = columns.known(component);
        return column != null ? get(entity, column) : getUnknown(entity, Bundles.typeOf(component));
    }

    private Object getUnknown(long entity, RecordType<?> type) {
        return Bundles.isBundle(type)
                ? Bundles.join(type, member -> get(entity, member))
                : get(entity, columns.of(type.javaType()));
    }

    private Object get(long entity, Column column) {
        Lanes lanes = store.find(entity, column);
        if (lanes == null) {
            throw diagnostics.missing(null, "read", column, entity);
        }
        return column.read(lanes, store.rowOf(entity, column));
    }
}
