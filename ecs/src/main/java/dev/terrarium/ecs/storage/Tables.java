package dev.terrarium.ecs.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A world's tables, found by id or by component set.
 *
 * <p>Tags that come and go can lead through thousands of tables, and a crowd leaves its capacity behind in each. So when the
 * tables have grown well beyond their use, a sweep drops the empty ones and trims the rest. An empty table is no part of the
 * state, so when that happens changes nothing. Whoever keeps a table from one operation to the next checks {@link Table#isDropped}.
 */
public final class Tables {
    /** Below this many bytes of waste, sweeping would cost a small game more than it saves. */
    private static final long SLACK = 1 << 20;

    /** A crowd that goes back and forth between a few tables keeps them all. */
    private static final int TOLERATED_FACTOR = 4;

    private final Columns columns;
    private final Map<Signature, Table> bySignature = new HashMap<>();
    private final List<Table> all = new ArrayList<>();
    private final BitSet usedIds = new BitSet();
    private Table[] byId = new Table[8];
    private long bytes;
    private long bytesAfterSweep;
    private int sweeps;
    private int version;

    Tables(Columns columns) {
        this.columns = columns;
    }

    public Table get(int id) {
        return byId[id];
    }

    /** The oldest first. Callers leave the list as it is. */
    List<Table> all() {
        return all;
    }

    /** It changes whenever a table comes or goes. */
    int version() {
        return version;
    }

    int sweeps() {
        return sweeps;
    }

    /** The table of exactly these components. Making it may drop others that are empty. */
    public Table of(Signature signature) {
        if (bytes > SLACK + TOLERATED_FACTOR * bytesAfterSweep && !bySignature.containsKey(signature)) {
            sweep();
        }
        return withoutSweeping(signature);
    }

    Table withoutSweeping(Signature signature) {
        Table table = bySignature.get(signature);
        if (table == null) {
            // Id 0 means "dead" in the entity index, so no table has it.
            int id = usedIds.nextClearBit(1);
            if (id == byId.length) {
                byId = Arrays.copyOf(byId, 2 * id);
            }
            table = new Table(this, id, signature, signature.columnsIn(columns));
            usedIds.set(id);
            byId[id] = table;
            all.add(table);
            version++;
            bySignature.put(signature, table);
            bytes += table.bytesAt(0);
        }
        return table;
    }

    @Nullable
    Table find(Signature signature) {
        return bySignature.get(signature);
    }

    /** The edge that adds the component if the table lacks it, and removes it otherwise. The table is not empty. */
    Table.Edge toggle(Table table, Column column) {
        Table.Edge edge = table.edge(column);
        return edge != null ? edge : table.link(column, toggled(table, List.of(column)));
    }

    /** The table that has those of the components that this one lacks, and lacks the others. */
    Table toggled(Table table, List<Column> toggled) {
        List<Column> result = new ArrayList<>(Arrays.asList(table.columns()));
        for (Column column : toggled) {
            if (!result.remove(column)) {
                result.add(column);
            }
        }
        return of(new Signature(result.toArray(new Column[0])));
    }

    void noteGrowth(long change) {
        bytes += change;
    }

    /** Sweeps if far more is held than the living need. It takes a step for each table. */
    public void sweepIfWasteful() {
        long needed = 0;
        for (int i = 0; bytes > SLACK && i < all.size(); i++) {
            Table table = all.get(i);
            needed += table.size() == 0 ? 0 : table.bytesAt(table.size());
        }
        if (bytes > SLACK + TOLERATED_FACTOR * needed) {
            sweep();
        }
    }

    /** Sweeps if most tables are empty. That suits a snapshot, whose empty tables nobody is about to fill. */
    public void sweepIfMostlyEmpty() {
        int occupied = 0;
        for (int i = 0; i < all.size(); i++) {
            occupied += all.get(i).size() > 0 ? 1 : 0;
        }
        if (all.size() > 2 * occupied + 8) {
            sweep();
        } else {
            sweepIfWasteful();
        }
    }

    private void sweep() {
        for (Table table : all) {
            table.unlink();
            if (table.size() == 0) {
                table.drop();
                bySignature.remove(table.signature());
                usedIds.clear(table.id());
                bytes -= table.bytesAt(0);
            }
        }
        all.removeIf(Table::isDropped);
        sweeps++;
        version++;
        all.forEach(Table::trim);
        bytesAfterSweep = bytes;
    }

    /** The tables that hold entities, in their stable order. */
    public List<Table> occupied() {
        return all.stream()
                .filter(table -> table.size() > 0)
                .sorted(Table.STABLE_ORDER)
                .toList();
    }
}
