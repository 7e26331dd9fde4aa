package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.OpenWatches;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.Replacement;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Bundles;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Store;
import org.jspecify.annotations.Nullable;

/** Reads, sets and removes the components of one entity. */
public final class Editor {

    private final WorldState state;
    private final Store store;
    private final Locks locks;
    private final Reactions reactions;
    private final OpenWatches openWatches;
    private final Timers timers;
    private final Diagnostics diagnostics;

    Editor(
            WorldState state,
            Locks locks,
            Reactions reactions,
            OpenWatches openWatches,
            Timers timers,
            Diagnostics diagnostics) {
        this.state = state;
        this.locks = locks;
        this.reactions = reactions;
        this.openWatches = openWatches;
        this.timers = timers;
        this.diagnostics = diagnostics;
        this.store = state.store;
    }

    public boolean has(long entity, Class<?> component) {
        Column column = store.columns().known(component);
        return column != null ? store.find(entity, column) != null : has(entity, meet(component));
    }

    public <T> T get(long entity, Class<T> component) {
        Column column = store.columns().known(component);
        Lanes lanes = column == null ? null : store.find(entity, column);
        return (column != null && lanes != null)
                ? component.cast(column.read(lanes, store.rowOf(entity, column)))
                : get(entity, meet(component));
    }

    public boolean remove(long entity, Class<?> component) {
        Column column = store.columns().known(component);
        return (column != null && !column.isObserved() && locks.isQuiet())
                ? store.removeIfPresent(entity, column)
                : remove(entity, meet(component));
    }

    private <T> RecordType<T> meet(Class<T> component) {
        RecordType<T> type = Bundles.typeOf(component);
        if (!Bundles.isBundle(type)) {
            store.columns().of(component);
        }
        return type;
    }

    public boolean has(long entity, RecordType<?> type) {
        if (Bundles.isBundle(type)) {
            return store.index().isAlive(entity)
                    && type.members().stream().allMatch(member -> has(entity, RecordTypes.of(member)));
        }
        return store.find(entity, store.columns().of(type)) != null;
    }

    public <T> T get(long entity, RecordType<T> type) {
        if (Bundles.isBundle(type)) {
            return type.javaType().cast(Bundles.join(type, member -> get(entity, RecordTypes.of(member))));
        }
        Column column = store.columns().of(type);
        Lanes lanes = store.find(entity, column);
        if (lanes == null) {
            throw diagnostics.missing(null, "read", type, entity);
        }
        return type.read(lanes, store.rowOf(entity, column));
    }

    /** Sets a component, a bundle, or a recipe made from a bundle. */
    public void set(long entity, Object value) {
        Column known = value == null ? null : store.columns().known(value.getClass());
        if (known != null
                && known.type().isPrimitive()
                && !known.isObserved()
                && locks.isQuiet()
                && store.addIfAbsent(entity, known, value)) {
            return;
        }
        setGenerally(entity, value, known);
    }

    private void setGenerally(long entity, Object value, @Nullable Column known) {
        if (known != null && known.type().isPrimitive()) {
            requireSettable(entity, known);
            put(entity, known, value);
        } else if (value instanceof Recipe recipe) {
            setAll(entity, recipe);
        } else {
            RecordType<?> type = Recipe.typeOfValue(value);
            if (Bundles.isBundle(type)) {
                setAll(entity, new Recipe().add(value));
            } else {
                Column column = store.columns().of(type.javaType());
                requireSettable(entity, column);
                put(entity, column, type.admit(value));
            }
        }
        reactions.settle();
    }

    public void setFor(long entity, Recipe recipe, int ticks) {
        setAll(entity, recipe);
        for (int i = 0; i < recipe.size(); i++) {
            timers.start(entity, store.columns().of(recipe.type(i)), ticks);
        }
        reactions.settle();
    }

    /** Ends a tick. */
    public void removeExpired() {
        timers.removeDue(this::detach);
        reactions.settle();
    }

    private void setAll(long entity, Recipe recipe) {
        for (int i = 0; i < recipe.size(); i++) {
            requireSettable(entity, store.columns().of(recipe.type(i)));
        }
        for (int i = 0; i < recipe.size(); i++) {
            put(entity, store.columns().of(recipe.type(i)), recipe.value(i));
        }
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
        Object before = column.isWatched()
                        && !openWatches.cover(
                                column,
                                store.index().tableOf(entity),
                                store.index().rowOf(entity))
                ? column.read(lanes, row)
                : null;
        column.write(lanes, row, value);
        if (before == null || column.isSame(before, value)) {
            return null;
        }
        if (column.isTracked()) {
            column.changedStamps(lanes)[row] = stamp;
        }
        return column.isListenedTo() ? new Replacement(entity, column, before) : null;
    }

    public boolean remove(long entity, RecordType<?> type) {
        if (locks.isLocked()) {
            locks.requireUnlocked("remove " + type);
        }
        boolean removed = false;
        if (Bundles.isBundle(type)) {
            for (RecordType<?> member : Bundles.componentsOf(type.javaType())) {
                removed |= detach(entity, store.columns().of(member));
            }
        } else {
            removed = detach(entity, store.columns().of(type));
        }
        reactions.settle();
        return removed;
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
}
