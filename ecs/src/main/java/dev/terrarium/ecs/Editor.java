package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.Column;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads, sets and removes the components of one entity. */
final class Editor {
    /** The watches of a loop that is running on this thread. They will find a write to their rows by themselves. */
    final List<WriteWatch> openWatches = new ArrayList<>();

    private final Core core;

    Editor(Core core) {
        this.core = core;
    }

    boolean has(long entity, Class<?> component) {
        Column column = core.knownColumn(component);
        return column != null ? core.store.find(entity, column) != null : has(entity, meet(component));
    }

    <T> T get(long entity, Class<T> component) {
        Column column = core.knownColumn(component);
        Lanes lanes = column == null ? null : core.store.find(entity, column);
        return (column != null && lanes != null)
                ? component.cast(column.read(lanes, core.store.rowOf(entity, column)))
                : get(entity, meet(component));
    }

    boolean remove(long entity, Class<?> component) {
        Column column = core.knownColumn(component);
        return (column != null && !column.isObserved() && core.isQuiet())
                ? core.store.removeIfPresent(entity, column)
                : remove(entity, meet(component));
    }

    private <T> RecordType<T> meet(Class<T> component) {
        RecordType<T> type = Bundles.typeOf(component);
        if (!Bundles.isBundle(type)) {
            core.column(component);
        }
        return type;
    }

    boolean has(long entity, RecordType<?> type) {
        if (Bundles.isBundle(type)) {
            return core.index.isAlive(entity)
                    && type.members().stream().allMatch(member -> has(entity, RecordTypes.of(member)));
        }
        return core.store.find(entity, core.column(type)) != null;
    }

    <T> T get(long entity, RecordType<T> type) {
        if (Bundles.isBundle(type)) {
            return type.javaType().cast(Bundles.join(type, member -> get(entity, RecordTypes.of(member))));
        }
        Column column = core.column(type);
        Lanes lanes = core.store.find(entity, column);
        if (lanes == null) {
            throw core.diagnostics.missing(null, "read", type, entity);
        }
        return type.read(lanes, core.store.rowOf(entity, column));
    }

    /** Sets a component, a bundle, or a recipe made from a bundle. */
    void set(long entity, Object value) {
        Column known = value == null ? null : core.knownColumn(value.getClass());
        if (known != null
                && known.type().isPrimitive()
                && !known.isObserved()
                && core.isQuiet()
                && core.store.addIfAbsent(entity, known, value)) {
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
                Column column = core.column(type.javaType());
                requireSettable(entity, column);
                put(entity, column, type.admit(value));
            }
        }
        core.reactions.settle();
    }

    void setFor(long entity, Recipe recipe, int ticks) {
        setAll(entity, recipe);
        for (int i = 0; i < recipe.size(); i++) {
            core.expiry.start(entity, core.column(recipe.type(i)), ticks);
        }
        core.reactions.settle();
    }

    private void setAll(long entity, Recipe recipe) {
        for (int i = 0; i < recipe.size(); i++) {
            requireSettable(entity, core.column(recipe.type(i)));
        }
        for (int i = 0; i < recipe.size(); i++) {
            put(entity, core.column(recipe.type(i)), recipe.value(i));
        }
    }

    private void requireSettable(long entity, Column column) {
        if (!core.index.isAlive(entity)) {
            throw core.diagnostics.dead("set " + column + " on", entity);
        }
        if (core.isLocked() && core.store.find(entity, column) == null) {
            core.requireUnlocked("add " + column);
        }
    }

    /** Adds or replaces an admitted value, and leaves the settling to the caller. */
    void put(long entity, Column column, Object value) {
        Lanes lanes = core.store.find(entity, column);
        if (lanes == null) {
            core.store.add(entity, column, value);
            if (column.isObserved()) {
                core.reactions.record(entity, column);
                core.reactions.fireAdded(entity, column);
            }
        } else {
            Replacement change = replace(entity, column, lanes, value, core.state.changeClock);
            if (change != null) {
                core.reactions.noteReplaced(change);
            }
        }
    }

    /** Overwrites a value and stamps it if it differs. Returns the change if anybody has to be told of it. */
    @Nullable
    Replacement replace(long entity, Column column, Lanes lanes, Object value, long stamp) {
        int row = core.store.rowOf(entity, column);
        Object before = column.isWatched() && !isCovered(entity, column) ? column.read(lanes, row) : null;
        column.write(lanes, row, value);
        if (before == null || column.isSame(before, value)) {
            return null;
        }
        if (column.isTracked()) {
            column.changedStamps(lanes)[row] = stamp;
        }
        return column.isListenedTo() ? new Replacement(entity, column, before) : null;
    }

    private boolean isCovered(long entity, Column column) {
        for (int i = 0; i < openWatches.size(); i++) {
            if (openWatches.get(i).covers(column, core.index.tableOf(entity), core.index.rowOf(entity))) {
                return true;
            }
        }
        return false;
    }

    boolean remove(long entity, RecordType<?> type) {
        if (core.isLocked()) {
            core.requireUnlocked("remove " + type);
        }
        boolean removed = false;
        if (Bundles.isBundle(type)) {
            for (RecordType<?> member : Bundles.componentsOf(type.javaType())) {
                removed |= detach(entity, core.column(member));
            }
        } else {
            removed = detach(entity, core.column(type));
        }
        core.reactions.settle();
        return removed;
    }

    /** Removes a component if the entity has it, and leaves the settling to the caller. */
    boolean detach(long entity, Column column) {
        if (core.store.find(entity, column) == null) {
            return false;
        }
        if (column.isObserved()) {
            core.reactions.fireRemoving(entity, column);
            core.reactions.forget(entity, column);
        }
        core.store.remove(entity, column);
        return true;
    }
}
