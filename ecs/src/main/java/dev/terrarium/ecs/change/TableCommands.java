package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Departures;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Table;

/** Applies a run of commands to the entities of one table, to which nothing reacts. A system gives its commands table by table, so runs are long. */
final class TableCommands {
    /** For fewer commands than this, going a lane at a time costs more than it saves. */
    private static final int SHORTEST_RUN = 6;

    private static final int LONGEST_LOOK = 128;

    private final Store store;
    private final EntityIndex index;
    private final Locks locks;
    private final Despawner despawner;
    private final Diagnostics diagnostics;
    private final Departures departures;

    TableCommands(Store store, Locks locks, Despawner despawner, Diagnostics diagnostics) {
        this.store = store;
        this.index = store.index();
        this.locks = locks;
        this.despawner = despawner;
        this.diagnostics = diagnostics;
        this.departures = new Departures(store);
    }

    /** Applies what it can from a position on, and returns the position of the first command that it has not. */
    int play(CommandQueue queue, int first) {
        int id = index.tableOf(queue.entity(first));
        if (id == 0
                || first + SHORTEST_RUN > queue.size()
                || index.tableOf(queue.entity(first + SHORTEST_RUN - 1)) != id
                || !locks.isQuiet()) {
            return first;
        }
        Table table = store.tables().get(id);
        if (!isPlain(queue, first, table) || !isPlain(queue, first + 1, table)) {
            return first;
        }
        int end = first;
        departures.begin(table);
        try {
            for (int ahead = first; end == ahead && (ahead = lookAhead(queue, end, end - first, id)) > end; ) {
                while (end < ahead
                        && index.tableOf(queue.entity(end)) == id
                        && isPlain(queue, end, table)
                        && apply(queue, end, table)) {
                    end++;
                }
            }
        } finally {
            departures.end(table);
        }
        return end;
    }

    /** Finds how far the commands stay with one table. A loop this short waits for many places of the index at once, and leaves them in the cache. */
    private int lookAhead(CommandQueue queue, int from, int done, int table) {
        int limit = Math.min(queue.size(), from + Math.min(LONGEST_LOOK, SHORTEST_RUN + done));
        int end = from;
        while (end < limit && index.tableOf(queue.entity(end)) == table) {
            end++;
        }
        return end;
    }

    private static boolean isPlain(CommandQueue queue, int position, Table table) {
        return switch (queue.kind(position)) {
            case FIRST_DESPAWN, DESPAWN -> !table.isObserved();
            case SET, REMOVE ->
                queue.ticks(position) == CommandQueue.FOR_GOOD
                        && !queue.column(position).isObserved()
                        && queue.column(position).sparse() == null;
            default -> false;
        };
    }

    private boolean apply(CommandQueue queue, int position, Table table) {
        long entity = queue.entity(position);
        return switch (queue.kind(position)) {
            case SET -> set(table, entity, queue.column(position), queue.operand(position));
            case REMOVE ->
                !table.has(queue.column(position)) || departures.move(table, entity, queue.column(position)) != null;
            default -> despawn(table, entity);
        };
    }

    private boolean set(Table table, long entity, Column column, Object value) {
        Lanes lanes = table.find(column);
        if (lanes != null) {
            column.write(lanes, departures.rowOfValues(entity), value);
            return true;
        }
        Table target = departures.move(table, entity, column);
        if (target != null) {
            column.write(target.lanes(column), target.size() - 1, value);
        }
        return target != null;
    }

    private boolean despawn(Table table, long entity) {
        if (despawner.hasConsequences(entity, table)) {
            return false;
        }
        diagnostics.recordDeath(entity);
        departures.destroy(table, entity);
        return true;
    }
}
