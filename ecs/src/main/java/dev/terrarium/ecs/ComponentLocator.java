package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.Locator;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.SparseSet;
import org.jspecify.annotations.Nullable;

/** Finds one component for its generated {@link Mapper}. Tables and sparse sets have a class each, so that neither pays for the other. */
abstract class ComponentLocator<T> implements Locator<T> {
    final Core core;
    final EntityIndex index;
    final Column column;

    /** Null outside a system, where a change is announced at once. */
    private final @Nullable SystemWrites writes;

    private ComponentLocator(Core core, Column column, @Nullable SystemWrites writes) {
        this.core = core;
        this.index = core.index;
        this.column = column;
        this.writes = writes;
    }

    @SuppressWarnings("unchecked") // The generated type makes a Mapper of its own record.
    static <T> Mapper<T> lookup(Core core, Class<T> component, @Nullable SystemWrites writes) {
        Column column = core.column(component);
        SparseSet sparse = column.sparse();
        return (Mapper<T>) RecordTypes.of(component)
                .newLookup(
                        sparse == null
                                ? new InTables<>(core, column, writes)
                                : new InSet<>(core, column, sparse, writes));
    }

    @Override
    public final boolean isWatched() {
        return column.isWatched();
    }

    @Override
    public final void set(long entity, T value) {
        Lanes lanes = lanesOf(entity, "replace");
        if (writes == null) {
            core.editor.put(entity, column, value);
            core.reactions.settle();
        } else {
            Replacement change = core.editor.replace(entity, column, lanes, value, writes.stamp);
            if (change != null) {
                writes.replacements.add(change);
            }
        }
    }

    @Override
    public final void put(long entity, T value) {
        core.editor.set(entity, value);
    }

    final boolean isDirect() {
        return !column.isObserved() && core.isQuiet();
    }

    final RuntimeException missing(long entity, String verb) {
        return core.diagnostics.missing(writes == null ? null : writes.system, verb, column, entity);
    }

    private static final class InTables<T> extends ComponentLocator<T> {
        InTables(Core core, Column column, @Nullable SystemWrites writes) {
            super(core, column, writes);
        }

        @Override
        public boolean has(long entity) {
            return column.lanesIn(index.tableOf(entity)) != null;
        }

        @Override
        public Lanes lanesOf(long entity, String verb) {
            Lanes lanes = column.lanesIn(index.tableOf(entity));
            if (lanes == null) {
                throw missing(entity, verb);
            }
            return lanes;
        }

        @Override
        public int rowOf(long entity) {
            return index.rowOf(entity);
        }

        @Override
        public int addRow(long entity) {
            return isDirect() && index.isAlive(entity) && !has(entity)
                    ? core.store.move(entity, column).size() - 1
                    : -1;
        }

        @Override
        public Lanes lanesOfAdded(long entity) {
            return lanesOf(entity, "add");
        }

        @Override
        public boolean remove(long entity) {
            if (isDirect() && has(entity)) {
                core.store.move(entity, column);
                return true;
            }
            return core.editor.remove(entity, column.type());
        }
    }

    private static final class InSet<T> extends ComponentLocator<T> {
        private final SparseSet set;

        InSet(Core core, Column column, SparseSet set, @Nullable SystemWrites writes) {
            super(core, column, writes);
            this.set = set;
        }

        @Override
        public boolean has(long entity) {
            return index.isAlive(entity) && set.contains(entity);
        }

        @Override
        public Lanes lanesOf(long entity, String verb) {
            if (!has(entity)) {
                throw missing(entity, verb);
            }
            return set.lanes();
        }

        @Override
        public int rowOf(long entity) {
            return set.rowOf(entity);
        }

        @Override
        public int addRow(long entity) {
            return isDirect() && index.isAlive(entity) && !set.contains(entity) ? set.add(entity) : -1;
        }

        @Override
        public Lanes lanesOfAdded(long entity) {
            return set.lanes();
        }

        @Override
        public boolean remove(long entity) {
            if (isDirect()) {
                return set.removeHandle(entity);
            }
            return core.editor.remove(entity, column.type());
        }
    }
}
