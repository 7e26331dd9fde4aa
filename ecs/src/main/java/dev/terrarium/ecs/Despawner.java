package dev.terrarium.ecs;

import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Links;
import dev.terrarium.ecs.storage.Table;
import java.util.Arrays;
import java.util.function.Predicate;

/** Ends entities, children first. */
final class Despawner {
    private final Core core;

    Despawner(Core core) {
        this.core = core;
    }

    boolean despawn(long entity) {
        core.requireUnlocked("despawn");
        int id = core.index.tableOf(entity);
        if (id == 0) {
            return false;
        }
        Table table = core.store.tables().get(id);
        if (table.isObserved()
                || core.store.columns().watchesDeaths()
                || core.state.hierarchy.isLinked(EntityIndex.indexOf(entity))) {
            destroyTree(entity);
        } else {
            core.diagnostics.recordDeath(entity);
            core.store.destroy(entity, table);
        }
        core.reactions.settle();
        return true;
    }

    /** Despawns a live entity and its descendants, and leaves the settling to the caller. */
    void destroyTree(long entity) {
        Links hierarchy = core.state.hierarchy;
        int root = EntityIndex.indexOf(entity);
        int node = root;
        while (true) {
            while (hierarchy.firstChild(node) != Links.NONE) {
                node = hierarchy.firstChild(node);
            }
            int parent = hierarchy.parent(node);
            destroy(core.index.handleAt(node));
            if (node == root) {
                return;
            }
            node = parent;
        }
    }

    private void destroy(long entity) {
        Table table = core.store.tableOf(entity);
        if (isNoticed(table)) {
            // All hooks fire before anything is forgotten, so that each finds the entity whole.
            forEachObserved(entity, table, true);
            forEachObserved(entity, table, false);
        }
        core.relations.targetDying(entity);
        core.state.hierarchy.detach(EntityIndex.indexOf(entity));
        core.diagnostics.recordDeath(entity);
        core.store.destroy(entity, table);
    }

    private void forEachObserved(long entity, Table table, boolean fireHooks) {
        react(entity, table.columns(), fireHooks);
        react(entity, core.store.columns().sparse(), fireHooks);
    }

    private void react(long entity, Column[] columns, boolean fireHooks) {
        for (Column column : columns) {
            if (column.isObserved() && core.store.find(entity, column) != null) {
                if (fireHooks) {
                    core.reactions.fireRemoving(entity, column);
                } else {
                    core.reactions.forget(entity, column);
                }
            }
        }
    }

    private boolean isNoticed(Table table) {
        for (Column column : core.store.columns().sparse()) {
            if (column.isObserved()) {
                return true;
            }
        }
        return table.isObserved();
    }

    /** Whether {@link #destroyAll} may be used: no hook would see the table half emptied, and no child would be left. */
    boolean canDestroyAtOnce(Table table) {
        Predicate<Column> hooked = column -> !core.hooks.of(column).removed.isEmpty();
        if (Arrays.stream(table.columns()).anyMatch(hooked)
                || Arrays.stream(core.store.columns().sparse()).anyMatch(hooked)) {
            return false;
        }
        for (int row = 0; core.state.hierarchy.isInUse() && row < table.size(); row++) {
            if (core.state.hierarchy.isLinked(EntityIndex.indexOf(table.entities()[row]))) {
                return false;
            }
        }
        return true;
    }

    /** Gives the same state as despawning the rows one by one, without moving any of them. */
    void destroyAll(Table table) {
        boolean observed = isNoticed(table);
        boolean hasWork = observed || core.store.columns().relations().length > 0;
        for (int row = 0; hasWork && row < table.size(); row++) {
            long entity = table.entities()[row];
            if (observed) {
                forEachObserved(entity, table, false);
            }
            core.relations.targetDying(entity);
        }
        core.diagnostics.recordDeaths(table.entities(), table.size());
        core.store.destroyAll(table);
    }
}
