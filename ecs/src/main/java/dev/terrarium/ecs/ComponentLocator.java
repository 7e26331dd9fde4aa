package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.Locator;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Store;
import org.jspecify.annotations.Nullable;

/** The part of a lookup that is the same for every component type. */
final class ComponentLocator<T> implements Locator<T> {
    private final Core core;
    private final Store store;
    private final Column column;
    private final @Nullable SystemWrites writes;

    private ComponentLocator(Core core, Column column, @Nullable SystemWrites writes) {
        this.core = core;
        this.store = core.store;
        this.column = column;
        this.writes = writes;
    }

    /** A lookup for a system, or for nobody in particular if {@code writes} is null. */
    @SuppressWarnings("unchecked") // The generated type makes a MutLookup of its own record.
    static <T> MutLookup<T> lookup(Core core, Class<T> component, @Nullable SystemWrites writes) {
        Column column = core.column(component);
        return (MutLookup<T>) RecordTypes.of(component).newLookup(new ComponentLocator<>(core, column, writes));
    }

    @Override
    public boolean has(long entity) {
        return store.find(entity, column) != null;
    }

    @Override
    public Lanes lanesOf(long entity) {
        return require(entity, "read");
    }

    @Override
    public int rowOf(long entity) {
        return store.rowOf(entity, column);
    }

    @Override
    public void set(long entity, T value) {
        Object admitted = column.type().admit(RecordType.present(value, column.toString()));
        Lanes lanes = require(entity, "replace");
        if (writes == null) {
            core.editor.put(entity, column, admitted);
            core.reactions.settle();
        } else {
            Replacement change = core.editor.replace(entity, column, lanes, admitted, writes.stamp);
            if (change != null) {
                writes.replacements.add(change);
            }
        }
    }

    private Lanes require(long entity, String verb) {
        Lanes lanes = store.find(entity, column);
        if (lanes == null) {
            throw core.diagnostics.missing(writes == null ? null : writes.system, verb, column, entity);
        }
        return lanes;
    }
}
