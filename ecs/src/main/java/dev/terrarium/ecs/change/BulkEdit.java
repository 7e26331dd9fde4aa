package dev.terrarium.ecs.change;

import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Match;
import dev.terrarium.ecs.storage.Since;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Table;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes every match of a query. Where whole tables match they move a lane at a time, and the resulting state is the
 * same as if the entities had been changed one by one, in order.
 */
public final class BulkEdit {
    private final Store store;
    private final Reactions reactions;
    private final Editor editor;
    private final Despawner despawner;

    BulkEdit(Store store, Reactions reactions, Editor editor, Despawner despawner) {
        this.store = store;
        this.reactions = reactions;
        this.editor = editor;
        this.despawner = despawner;
    }

    public int set(Match match, List<Since> changes, Column column, Object value) {
        int count = match.count(changes);
        List<Table> wholeTables = wholeTables(match, changes);
        if (wholeTables == null || column.sparse() != null) {
            for (long entity : match.entities(changes, Integer.MAX_VALUE)) {
                editor.put(entity, column, value);
            }
        } else {
            // Replacing comes first, so that rows which arrive in a matching table are not written twice.
            wholeTables.stream().filter(table -> table.has(column)).forEach(table -> replaceIn(table, column, value));
            wholeTables.stream()
                    .filter(table -> !table.has(column) && table.size() > 0)
                    .forEach(table -> addTo(table, column, value));
        }
        reactions.settle();
        return count;
    }

    private void replaceIn(Table table, Column column, Object value) {
        if (column.isWatched()) {
            forEachFrom(table, 0, entity -> editor.put(entity, column, value));
        } else if (table.size() > 0) {
            fill(table, 0, column, value);
        }
    }

    private void addTo(Table source, Column column, Object value) {
        int count = source.size();
        Table target = store.moveAll(source, column);
        int first = target.size() - count;
        fill(target, first, column, value);
        if (column.isObserved()) {
            forEachFrom(target, first, entity -> reactions.record(entity, column));
            forEachFrom(target, first, entity -> reactions.fireAdded(entity, column));
        }
    }

    private static void fill(Table table, int first, Column column, Object value) {
        column.write(table.lanes(column), first, value);
        table.lanes(column).repeatRow(first, table.size());
    }

    public int remove(Match match, List<Since> changes, Column column) {
        List<Table> wholeTables = wholeTables(match, changes);
        int count = 0;
        if (wholeTables == null || column.sparse() != null) {
            for (long entity : match.entities(changes, Integer.MAX_VALUE)) {
                count += editor.detach(entity, column) ? 1 : 0;
            }
        } else {
            for (Table table : wholeTables) {
                if (table.has(column) && table.size() > 0) {
                    count += table.size();
                    removeFrom(table, column);
                }
            }
        }
        reactions.settle();
        return count;
    }

    private void removeFrom(Table table, Column column) {
        if (column.isObserved()) {
            forEachFrom(table, 0, entity -> reactions.fireRemoving(entity, column));
            forEachFrom(table, 0, entity -> reactions.forget(entity, column));
        }
        store.moveAll(table, column);
    }

    public int despawn(Match match, List<Since> changes) {
        int count = match.count(changes);
        List<Table> wholeTables = wholeTables(match, changes);
        if (wholeTables != null && wholeTables.stream().allMatch(despawner::canDestroyAtOnce)) {
            wholeTables.forEach(despawner::destroyAll);
        } else {
            for (long entity : match.entities(changes, Integer.MAX_VALUE)) {
                if (store.index().isAlive(entity)) {
                    despawner.destroyTree(entity);
                }
            }
        }
        reactions.settle();
        return count;
    }

    private static @Nullable List<Table> wholeTables(Match match, List<Since> changes) {
        return match.takesWholeTables(changes) ? List.of(match.tables()) : null;
    }

    private static void forEachFrom(Table table, int first, LongConsumer action) {
        for (int row = first; row < table.size(); row++) {
            action.accept(table.entities()[row]);
        }
    }
}
