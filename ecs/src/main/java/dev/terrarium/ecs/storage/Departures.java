package dev.terrarium.ecs.storage;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.Lanes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes many entities out of one table, to other tables or out of the world, and ends as if they had gone one by one.
 *
 * <p>A single move touches two places in every lane, and each touch pays for finding its array. So here the entities and the index
 * change at once, while the lanes wait: it notes which row of the lanes each entity's values lie in, and {@link #end} copies them a
 * lane at a time. Until then nobody else may touch the lanes of the table, or of those that it has sent entities to.
 */
public final class Departures {
    /** Rows to copy, from one list to the other. */
    private static final class Copies {
        int[] from = new int[64];
        int[] to = new int[64];
        int count;

        void add(int fromRow, int toRow) {
            if (count == from.length) {
                to = Arrays.copyOf(to, 2 * count);
                from = Arrays.copyOf(from, 2 * count);
            }
            from[count] = fromRow;
            to[count++] = toRow;
        }

        void apply(Lanes[] sources, Lanes[] targets) {
            for (int i = 0; i < sources.length; i++) {
                for (int lane = 0; lane < sources[i].laneCount(); lane++) {
                    RowCopier.copyRows(sources[i].array(lane), from, targets[i].array(lane), to, count);
                }
            }
            count = 0;
        }
    }

    private static final int MOST_TARGETS = 8;

    private final Store store;
    private final EntityIndex index;
    private final Table.@Nullable Edge[] edges = new Table.Edge[MOST_TARGETS];
    private final Copies[] moves = new Copies[MOST_TARGETS];
    private final Copies gaps = new Copies();
    private int targets;
    private int sizeAtStart;

    /** For a row that has been refilled, the row that its values lie in, plus one. */
    private int[] origins = new int[0];

    public Departures(Store store) {
        this.store = store;
        this.index = store.index();
        Arrays.setAll(moves, i -> new Copies());
    }

    public void begin(Table table) {
        sizeAtStart = table.size();
        if (origins.length < sizeAtStart) {
            origins = new int[table.capacity()];
        }
    }

    /** The row of the table's lanes that an entity's values lie in. */
    public int rowOfValues(long entity) {
        return originOf(index.rowOf(entity));
    }

    private int originOf(int row) {
        int origin = origins[row];
        return origin == 0 ? row : origin - 1;
    }

    public void destroy(Table table, long entity) {
        leave(table, entity);
        store.forget(entity);
    }

    /** Moves an entity to the last row of the table with or without a column. Returns null, and does nothing, if that way is new. */
    public @Nullable Table move(Table table, long entity, Column toggled) {
        Table.Edge edge = table.edge(toggled);
        int way = 0;
        while (way < targets && edges[way] != edge) {
            way++;
        }
        if (edge == null || way == MOST_TARGETS) {
            return null;
        }
        if (way == targets) {
            edges[targets++] = edge;
        }
        int targetRow = edge.target.append(entity);
        moves[way].add(leave(table, entity), targetRow);
        index.move(entity, edge.target.id(), targetRow);
        return edge.target;
    }

    /** Returns the row that its values lie in. */
    private int leave(Table table, long entity) {
        int row = index.rowOf(entity);
        int origin = originOf(row);
        int last = table.size() - 1;
        if (row != last) {
            long[] entities = table.entities();
            entities[row] = entities[last];
            index.moveWithinTable(entities[row], row);
            if (origin == row) {
                gaps.add(row, row);
            }
            origins[row] = originOf(last) + 1;
        }
        table.setSize(last);
        return origin;
    }

    public void end(Table table) {
        for (int way = 0; way < targets; way++) {
            Table.Edge edge = requireNonNull(edges[way]);
            moves[way].apply(edge.from, edge.to);
            edges[way] = null;
        }
        targets = 0;
        int open = 0;
        for (int i = 0; i < gaps.count; i++) {
            int row = gaps.to[i];
            if (row < table.size()) {
                gaps.from[open] = origins[row] - 1;
                gaps.to[open++] = row;
            }
            origins[row] = 0;
        }
        gaps.count = open;
        gaps.apply(table.allLanes(), table.allLanes());
        for (Lanes lanes : table.allLanes()) {
            lanes.vacate(table.size(), sizeAtStart);
        }
    }
}
