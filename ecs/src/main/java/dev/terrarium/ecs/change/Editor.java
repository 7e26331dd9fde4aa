package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.OpenLoops;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.Replacement;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Bundles;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Columns;
import dev.terrarium.ecs.storage.Store;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets and removes the components of one entity. */
public final class Editor {
    private final WorldState state;
    private final Store store;
    private final Columns columns;
    private final Locks locks;
    private final Reactions reactions;
    private final OpenLoops openLoops;
    private final Timers timers;
    private final Diagnostics diagnostics;
    private final Timers.Remover remover = this::detach;

    Editor(
            WorldState state,
            Locks locks,
            Reactions reactions,
            OpenLoops openLoops,
            Timers timers,
            Diagnostics diagnostics) {
        this.state = state;
        this.store = state.store;
        this.columns = store.columns();
        this.locks = locks;
        this.reactions = reactions;
        this.openLoops = openLoops;
        this.timers = timers;
        this.diagnostics = diagnostics;
    }

    /** Sets a component or a bundle, for so many ticks or for good. */
    public void set(long entity, Object value, int ticks) {
        Column known = value == null ? null : columns.known(value.getClass());
        if (known != null) {
            set(entity, known, known.admit(value), ticks);
        } else {
            setUnknown(entity, value, ticks);
        }
    }

    private void setUnknown(long entity, Object value, int ticks) {
        if (Bundles.isBundle(Recipe.typeOfValue(value))) {
            setAll(entity, new Recipe().add(value), ticks);
        } else {
            Column column = columns.of(value.getClass());
            set(entity, column, column.admit(value), ticks);
        }
    }

    /** Sets a value that has been admitted. */
    void set(long entity, Column column, Object value, int ticks) {
        if (ticks != CommandQueue.FOR_GOOD
                || column.isObserved()
                || !locks.isQuiet()
                || !store.addIfAbsent(entity, column, value)) {
            setAndReact(entity, column, value, ticks);
        }
    }

    private void setAndReact(long entity, Column column, Object value, int ticks) {
        requireSettable(entity, column);
        put(entity, column, value);
        if (ticks != CommandQueue.FOR_GOOD) {
            timers.start(entity, column, ticks);
        }
        reactions.settle();
    }

    /** Sets a bundle's components in one move, so that each hook finds all of them. */
    void setAll(long entity, Recipe recipe, int ticks) {
        Column[] all = new Column[recipe.size()];
        List<Column> added = new ArrayList<>();
        for (int i = 0; i < all.length; i++) {
            all[i] = columns.of(recipe.type(i));
            requireSettable(entity, all[i]);
            if (store.find(entity, all[i]) == null) {
                added.add(all[i]);
            }
        }
        store.addAll(entity, added);
        for (int i = 0; i < all.length; i++) {
            if (added.contains(all[i])) {
                all[i].write(store.lanesOf(entity, all[i]), store.rowOf(entity, all[i]), recipe.value(i));
            } else {
                put(entity, all[i], recipe.value(i));
            }
        }
        reactions.announceAdded(entity, added.toArray(new Column[0]));
        if (ticks != CommandQueue.FOR_GOOD) {
            for (Column column : all) {
                timers.start(entity, column, ticks);
            }
        }
        reactions.settle();
    }

    private void requireSettable(long entity, Column column) {
        if (!store.index().isAlive(entity)) {
            throw diagnostics.dead("set " + column + " on", entity);
        }
        if (locks.isLocked() && store.find(entity, column) == null) {
            locks.requireUnlocked("add " + column);
        }
    }

    /** Adds or replaces an admitted value, and leaves the settling to the caller. */
    void put(long entity, Column column, Object value) {
        Lanes lanes = store.find(entity, column);
        if (lanes == null) {
            store.add(entity, column, value);
            if (column.isObserved()) {
                reactions.record(entity, column);
                reactions.fireAdded(entity, column);
            }
        } else {
            Replacement change = replace(entity, column, lanes, value, state.changeClock);
            if (change != null) {
                reactions.noteReplaced(change);
            }
        }
    }

    /** Overwrites a value and stamps it if it differs. Returns the change if anybody has to be told of it. */
    @Nullable
    Replacement replace(long entity, Column column, Lanes lanes, Object value, long stamp) {
        int row = store.rowOf(entity, column);
        Object before = (column.isWatched()
                        && !openLoops.cover(
                                column,
                                store.index().tableOf(entity),
                                store.index().rowOf(entity)))
                ? column.read(lanes, row)
                : null;
        column.write(lanes, row, value);
        Reactions.refile(entity, column);
        if (before == null || column.isSame(before, value)) {
            return null;
        }
        if (column.isTracked()) {
            column.changedStamps(lanes)[row] = stamp;
        }
        return column.isListenedTo() ? new Replacement(entity, column, before) : null;
    }

    /** Removes a component or a bundle. */
    public boolean remove(long entity, Class<?> component) {
        Column known = columns.known(component);
        return known != null ? remove(entity, known) : removeUnknown(entity, Bundles.typeOf(component));
    }

    private boolean removeUnknown(long entity, RecordType<?> type) {
        return Bundles.isBundle(type) ? removeAll(entity, type) : remove(entity, columns.of(type.javaType()));
    }

    boolean remove(long entity, Column column) {
        return (!column.isObserved() && locks.isQuiet())
                ? store.removeIfPresent(entity, column)
                : removeAndReact(entity, column);
    }

    private boolean removeAndReact(long entity, Column column) {
        requireRemovable(column.type());
        boolean removed = detach(entity, column);
        reactions.settle();
        return removed;
    }

    /** Removes a bundle's components one by one, each after its own hooks. */
    boolean removeAll(long entity, RecordType<?> bundle) {
        requireRemovable(bundle);
        boolean removed = false;
        for (Column column : columns.ofAll(List.of(bundle.javaType()))) {
            removed |= detach(entity, column);
        }
        reactions.settle();
        return removed;
    }

    private void requireRemovable(RecordType<?> type) {
        if (locks.isLocked()) {
            locks.requireUnlocked("remove " + type);
        }
    }

    /** Removes a component if the entity has it, and leaves the settling to the caller. */
    boolean detach(long entity, Column column) {
        if (store.find(entity, column) == null) {
            return false;
        }
        if (column.isObserved()) {
            reactions.fireRemoving(entity, column);
            reactions.forget(entity, column);
        }
        store.remove(entity, column);
        return true;
    }

    /** Ends a tick. */
    public void removeExpired() {
        timers.removeDue(remover);
        reactions.settle();
    }
}
