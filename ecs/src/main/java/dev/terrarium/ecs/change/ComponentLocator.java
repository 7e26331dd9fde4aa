package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.Replacement;
import dev.terrarium.ecs.reaction.SystemWrites;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.Locator;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Store;
import org.jspecify.annotations.Nullable;

/** Finds one component for its generated mapper. Tables and sparse sets have a class each, so that neither pays for the other. */
public abstract class ComponentLocator<T> implements Locator<T> {
    final Store store;
    final Editor editor;
    private final Locks locks;
    private final Reactions reactions;
    private final Diagnostics diagnostics;
    final EntityIndex index;
    final Column column;

    /** Null outside a system, where a change is announced at once. */
    private final @Nullable SystemWrites writes;

    private ComponentLocator(Source source, Column column, @Nullable SystemWrites writes) {
        this.store = source.state.store;
        this.editor = source.editor;
        this.locks = source.locks;
        this.reactions = source.reactions;
        this.diagnostics = source.diagnostics;
        this.index = store.index();
        this.column = column;
        this.writes = writes;
    }

    /** Makes the mappers of one world. */
    public record Source(WorldState state, Locks locks, Reactions reactions, Editor editor, Diagnostics diagnostics) {
        public <T> Object newMapper(Class<T> component, @Nullable SystemWrites writes) {
            Column column = state.store.columns().of(component);
            SparseSet sparse = column.sparse();
            return RecordTypes.of(component)
                    .newLookup(
                            sparse == null
                                    ? new InTables<>(this, column, writes)
                                    : new InSet<>(this, column, sparse, writes));
        }
    }

    @Override
    public final boolean isWatched() {
        return column.isWatched();
    }

    @Override
    public final void set(long entity, T value) {
        Lanes lanes = lanesOf(entity, "replace");
        if (writes == null) {
            editor.put(entity, column, value);
            reactions.settle();
        } else {
            Replacement change = editor.replace(entity, column, lanes, value, writes.stamp);
            if (change != null) {
                writes.replacements.add(change);
            }
        }
    }

    @Override
    public final void put(long entity, T value) {
        editor.set(entity, column, value, CommandQueue.FOR_GOOD);
    }

    final boolean isDirect() {
        return !column.isObserved() && locks.isQuiet();
    }

    final RuntimeException missing(long entity, String verb) {
        return diagnostics.missing(writes == null ? null : writes.system, verb, column, entity);
    }

    private static final class InTables<T> extends ComponentLocator<T> {
        InTables(Source source, Column column, @Nullable SystemWrites writes) {
            super(source, column, writes);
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
                    ? store.move(entity, column).size() - 1
                    : -1;
        }

        @Override
        public Lanes lanesOfAdded(long entity) {
            return lanesOf(entity, "add");
        }

        @Override
        public boolean remove(long entity) {
            if (isDirect() && has(entity)) {
                store.move(entity, column);
                return true;
            }
            return editor.remove(entity, column);
        }
    }

    private static final class InSet<T> extends ComponentLocator<T> {
        private final SparseSet set;

        InSet(Source source, Column column, SparseSet set, @Nullable SystemWrites writes) {
            super(source, column, writes);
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
            return editor.remove(entity, column);
        }
    }
}
