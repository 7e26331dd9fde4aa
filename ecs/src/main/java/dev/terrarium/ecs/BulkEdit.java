package dev.terrarium.ecs;

import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Table;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes every match of a query. Where whole tables match they move a lane at a time, and the resulting state is the
 * same as if the entities had been changed one by one, in order.
 */
final class BulkEdit {
    private final Core core;
    private final Query query;
    private final @Nullable List<Table> wholeTables;

    BulkEdit(Core core, Query query, @Nullable List<Table> wholeTables) {
        this.core = core;
        this.query = query;
        this.wholeTables = wholeTables;
    }

    int set(Column column, Object value) {
        int count = query.count();
        if (wholeTables == null || column.sparse() != null) {
            query.entities().forEach(entity -> core.editor.put(entity.bits(), column, value));
        } else {
            // Replacing comes first, so that rows which arrive in a matching table are not written twice.
            wholeTables.stream().filter(table -> table.has(column)).forEach(table -> replaceIn(table, column, value));
            wholeTables.stream()
                    .filter(table -> !table.has(column) && table.size() > 0)
                    .forEach(table -> addTo(table, column, value));
        }
        core.reactions.settle();
        return count;
    }

    private void replaceIn(Table table, Column column, Object value) {
        if (column.isWatched()) {
            forEachFrom(table, 0, entity -> core.editor.put(entity, column, value));
        } else if (table.size() > 0) {
            fill(table, 0, column, value);
        }
    }

    private void addTo(Table source, Column column, Object value) {
        int count = source.size();
        Table target = core.store.moveAll(source, column);
        int first = target.size() - count;
        fill(target, first, column, value);
        if (column.isObserved()) {
            forEachFrom(target, first, entity -> core.reactions.record(entity, column));
            forEachFrom(target, first, entity -> core.reactions.fireAdded(entity, column));
        }
    }

    private static void fill(Table table, int first, Column column, Object value) {
        column.write(table.lanes(column), first, value);
        table.lanes(column).repeatRow(first, table.size());
    }

    int remove(Column column) {
        int count = 0;
        if (wholeTables == null || column.sparse() != null) {
            for (Entity entity : query.entities()) {
                count += core.editor.detach(entity.bits(), column) ? 1 : 0;
            }
        } else {
            for (Table table : wholeTables) {
                if (table.has(column) && table.size() > 0) {
                    count += table.size();
                    removeFrom(table, column);
                }
            }
        }
        core.reactions.settle();
        return count;
    }

    private void removeFrom(Table table, Column column) {
        if (column.isObserved()) {
            forEachFrom(table, 0, entity -> core.reactions.fireRemoving(entity, column));
            forEachFrom(table, 0, entity -> core.reactions.forget(entity, column));
        }
        core.store.moveAll(table, column);
    }

    int despawn() {
        int count = query.count();
        if (wholeTables != null && wholeTables.stream().allMatch(core.despawner::canDestroyAtOnce)) {
            wholeTables.forEach(core.despawner::destroyAll);
        } else {
            for (Entity entity : query.entities()) {
                if (core.index.isAlive(entity.bits())) {
                    core.despawner.destroyTree(entity.bits());
                }
            }
        }
        core.reactions.settle();
        return count;
    }

    private static void forEachFrom(Table table, int first, LongConsumer action) {
        for (int row = first; row < table.size(); row++) {
            action.accept(table.entities()[row]);
        }
    }
}
