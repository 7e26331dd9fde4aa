package dev.terrarium.ecs.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A world's tables, found by id or by component set. A table is never dropped, so ids and edges stay valid. */
public final class Tables {
    private final Map<BitSet, Table> byMask = new HashMap<>();
    // Id 0 means "dead" in the entity index, so no table has it.
    private Table[] byId = new Table[8];
    private int lastId;

    public Table get(int id) {
        return byId[id];
    }

    public int lastId() {
        return lastId;
    }

    /** The table of exactly these components, given in any order. */
    public Table of(List<Column> columns) {
        BitSet mask = new BitSet();
        columns.forEach(column -> mask.set(column.id()));
        Table table = byMask.get(mask);
        if (table == null) {
            table = new Table(
                    lastId + 1, columns.stream().sorted(Column.BY_NAME).toArray(Column[]::new));
            if (table.id() == byId.length) {
                byId = Arrays.copyOf(byId, byId.length * 2);
            }
            byId[++lastId] = table;
            byMask.put(mask, table);
        }
        return table;
    }

    /** The edge that adds the component if the table lacks it, and removes it otherwise. */
    Table.Edge toggle(Table table, Column column) {
        Table.Edge edge = table.edge(column);
        if (edge != null) {
            return edge;
        }
        List<Column> columns = new ArrayList<>(Arrays.asList(table.columns()));
        if (!columns.remove(column)) {
            columns.add(column);
        }
        return table.link(column, of(columns));
    }

    /** The tables that hold entities, in their stable order. */
    public List<Table> occupied() {
        return Arrays.stream(byId, 1, lastId + 1)
                .filter(table -> table.size() > 0)
                .sorted(Table.STABLE_ORDER)
                .toList();
    }
}
