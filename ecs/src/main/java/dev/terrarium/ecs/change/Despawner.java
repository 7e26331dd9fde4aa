package dev.terrarium.ecs.change;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.HookLists;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.RelationIndex;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Links;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Table;
import java.util.Arrays;
import java.util.function.Predicate;

/** Ends entities, children first. */
public final class Despawner {
    private final WorldState state;
    private final Store store;
    private final Locks locks;
    private final Reactions reactions;
    private final HookLists hooks;
    private final RelationIndex relations;
    private final Diagnostics diagnostics;

    Despawner(
            WorldState state,
            Locks locks,
            Reactions reactions,
            HookLists hooks,
            RelationIndex relations,
            Diagnostics diagnostics) {
        this.state = state;
        this.locks = locks;
        this.reactions = reactions;
        this.hooks = hooks;
        this.relations = relations;
        this.diagnostics = diagnostics;
        this.store = state.store;
    }

    public boolean despawn(long entity) {
        locks.requireUnlocked("despawn");
        int id = store.index().tableOf(entity);
        if (id == 0) {
            return false;
        }
        Table table = store.tables().get(id);
        if (hasConsequences(entity, table)) {
            destroyTree(entity);
        } else {
            diagnostics.recordDeath(entity);
            store.destroy(entity, table);
        }
        reactions.settle();
        return true;
    }

    /** Whether there is more to a live entity's death than taking it out of the store. */
    boolean hasConsequences(long entity, Table table) {
        return table.isObserved()
                || store.columns().isObservedOutsideTables(entity)
                || store.columns().isTarget(entity)
                || state.hierarchy.isLinked(EntityIndex.indexOf(entity));
    }

    /** Despawns a live entity and its descendants, and leaves the settling to the caller. */
    void destroyTree(long entity) {
        Links hierarchy = state.hierarchy;
        int root = EntityIndex.indexOf(entity);
        int node = root;
        while (true) {
            while (hierarchy.firstChild(node) != Links.NONE) {
                node = hierarchy.firstChild(node);
            }
            int parent = hierarchy.parent(node);
            destroy(store.index().handleAt(node));
            if (node == root) {
                return;
            }
            node = parent;
        }
    }

    private void destroy(long entity) {
        Table table = store.tableOf(entity);
        if (table.isObserved() || store.columns().isObservedOutsideTables(entity)) {
            // All hooks fire before anything is forgotten, so that each finds the entity whole.
            forEachObserved(entity, table, true);
            forEachObserved(entity, table, false);
        }
        relations.targetDying(entity);
        state.hierarchy.detach(EntityIndex.indexOf(entity));
        diagnostics.recordDeath(entity);
        store.destroy(entity, table);
    }

    private void forEachObserved(long entity, Table table, boolean fireHooks) {
        react(entity, table.columns(), fireHooks);
        react(entity, store.columns().sparse(), fireHooks);
    }

    private void react(long entity, Column[] columns, boolean fireHooks) {
        for (Column column : columns) {
            if (column.isObserved() && store.find(entity, column) != null) {
                if (fireHooks) {
                    reactions.fireRemoving(entity, column);
                } else {
                    reactions.forget(entity, column);
                }
            }
        }
    }

    private boolean isNoticed(Table table) {
        for (Column column : store.columns().sparse()) {
            if (column.isObserved()) {
                return true;
            }
        }
        return table.isObserved();
    }

    /** Whether {@link #destroyAll} may be used: no hook would see the table half emptied, and no child would be left. */
    boolean canDestroyAtOnce(Table table) {
        Predicate<Column> hooked = column -> !hooks.of(column).removed.isEmpty();
        if (Arrays.stream(table.columns()).anyMatch(hooked)
                || Arrays.stream(store.columns().sparse()).anyMatch(hooked)) {
            return false;
        }
        for (int row = 0; state.hierarchy.isInUse() && row < table.size(); row++) {
            if (state.hierarchy.isLinked(EntityIndex.indexOf(table.entities()[row]))) {
                return false;
            }
        }
        return true;
    }

    /** Gives the same state as despawning the rows one by one, without moving any of them. */
    void destroyAll(Table table) {
        boolean observed = isNoticed(table);
        boolean hasWork = observed
                || Arrays.stream(store.columns().relations())
                        .anyMatch(column -> requireNonNull(column.referrers()).isInUse());
        for (int row = 0; hasWork && row < table.size(); row++) {
            long entity = table.entities()[row];
            if (observed) {
                forEachObserved(entity, table, false);
            }
            relations.targetDying(entity);
        }
        diagnostics.recordDeaths(table.entities(), table.size());
        store.destroyAll(table);
    }
}
