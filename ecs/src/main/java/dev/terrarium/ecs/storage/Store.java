package dev.terrarium.ecs.storage;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.Lanes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entities and their components: the index, the tables and the sparse sets, kept in step. */
public final class Store {
    private final EntityIndex index = new EntityIndex();
    private final Columns columns = new Columns();
    private final Tables tables = new Tables();

    public EntityIndex index() {
        return index;
    }

    public Columns columns() {
        return columns;
    }

    public Tables tables() {
        return tables;
    }

    /** The table of a live entity. */
    public Table tableOf(long entity) {
        return tables.get(index.tableOf(entity));
    }

    /** The lanes that hold an entity's component; null if it is dead or has none. */
    public @Nullable Lanes find(long entity, Column column) {
        int table = index.tableOf(entity);
        if (table == 0) {
            return null;
        }
        SparseSet sparse = column.sparse();
        if (sparse == null) {
            return tables.get(table).find(column);
        }
        return sparse.contains(entity) ? sparse.lanes() : null;
    }

    /** The lanes of a component that the entity is known to have. */
    public Lanes lanesOf(long entity, Column column) {
        return requireNonNull(find(entity, column));
    }

    public int rowOf(long entity, Column column) {
        SparseSet sparse = column.sparse();
        return sparse == null ? index.rowOf(entity) : sparse.rowOf(entity);
    }

    public Object read(long entity, Column column) {
        return column.read(lanesOf(entity, column), rowOf(entity, column));
    }

    /** A live entity's components, in order of name. */
    public List<Column> columnsOf(long entity) {
        List<Column> result = new ArrayList<>(Arrays.asList(tableOf(entity).columns()));
        for (Column column : columns.sparse()) {
            if (find(entity, column) != null) {
                result.add(column);
            }
        }
        result.sort(Column.BY_NAME);
        return result;
    }

    /** Gives a reserved id a row, whose values the caller then writes. */
    public int place(long entity, Table table) {
        int row = table.append(entity);
        index.place(entity, table.id(), row);
        return row;
    }

    /** Adds a component that a live entity lacks. */
    public void add(long entity, Column column, Object value) {
        SparseSet sparse = column.sparse();
        if (sparse != null) {
            column.write(sparse.lanes(), sparse.add(entity), value);
        } else {
            Table target = move(entity, column);
            column.write(target.lanes(column), target.size() - 1, value);
        }
    }

    /** Removes a component that a live entity has. */
    public void remove(long entity, Column column) {
        SparseSet sparse = column.sparse();
        if (sparse != null) {
            sparse.remove(entity);
        } else {
            move(entity, column);
        }
    }

    private Table move(long entity, Column toggled) {
        Table source = tableOf(entity);
        Table.Edge edge = tables.toggle(source, toggled);
        int row = index.rowOf(entity);
        int targetRow = edge.target.append(entity);
        for (int i = 0; i < edge.from.length; i++) {
            edge.from[i].copyRow(row, edge.to[i], targetRow);
        }
        removeRow(source, row);
        index.move(entity, edge.target.id(), targetRow);
        return edge.target;
    }

    /** Moves every row to the end of the table that differs by one component, a lane at a time, and returns that table. */
    public Table moveAll(Table source, Column toggled) {
        Table.Edge edge = tables.toggle(source, toggled);
        Table target = edge.target;
        target.makeRoomFor(source.size());
        for (int i = 0; i < edge.from.length; i++) {
            edge.from[i].copyRows(0, edge.to[i], target.size(), source.size());
        }
        for (int row = 0; row < source.size(); row++) {
            long entity = source.entities()[row];
            index.move(entity, target.id(), target.append(entity));
        }
        source.truncate(0);
        return target;
    }

    public void destroy(long entity) {
        removeRow(tableOf(entity), index.rowOf(entity));
        release(entity);
    }

    public void destroyAll(Table table) {
        for (int row = 0; row < table.size(); row++) {
            release(table.entities()[row]);
        }
        table.truncate(0);
    }

    private void release(long entity) {
        for (Column column : columns.sparse()) {
            requireNonNull(column.sparse()).remove(entity);
        }
        index.release(entity);
    }

    private void removeRow(Table table, int row) {
        if (table.removeRow(row)) {
            index.move(table.entities()[row], table.id(), row);
        }
    }

    /** Becomes a copy of the source, in the arrays that it already has where they are large enough. */
    public void copyFrom(Store source) {
        // Meeting a type can fail on its name, so that comes before any change.
        for (Column column : source.columns.all()) {
            columns.of(column.type());
        }
        for (Column column : columns.all()) {
            column.copyFrom(source.columns.find(column.type()));
        }
        index.copyFrom(source.index);
        BitSet filled = new BitSet();
        for (int id = 1; id <= source.tables.lastId(); id++) {
            Table from = source.tables.get(id);
            Table to = counterpart(from);
            to.copyRowsFrom(from);
            filled.set(to.id());
            // Between a world and its own snapshots the ids agree, and the copied index is already right.
            for (int row = 0; to.id() != id && row < to.size(); row++) {
                index.move(to.entities()[row], to.id(), row);
            }
        }
        for (int id = filled.nextClearBit(1); id <= tables.lastId(); id = filled.nextClearBit(id + 1)) {
            tables.get(id).truncate(0);
        }
    }

    private Table counterpart(Table foreign) {
        if (foreign.id() <= tables.lastId() && haveSameTypes(tables.get(foreign.id()), foreign)) {
            return tables.get(foreign.id());
        }
        return tables.of(Arrays.stream(foreign.columns())
                .map(column -> columns.of(column.type()))
                .toList());
    }

    private static boolean haveSameTypes(Table one, Table other) {
        boolean same = one.columns().length == other.columns().length;
        for (int i = 0; same && i < one.columns().length; i++) {
            same = one.columns()[i].type() == other.columns()[i].type();
        }
        return same;
    }
}
