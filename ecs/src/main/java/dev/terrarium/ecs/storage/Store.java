package dev.terrarium.ecs.storage;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.Lanes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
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
            return column.lanesIn(table);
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

    /** Returns false, and does nothing, if the entity is dead or has the component. */
    public boolean addIfAbsent(long entity, Column column, Object value) {
        int table = index.tableOf(entity);
        SparseSet sparse = column.sparse();
        boolean adds = table != 0 && (sparse != null ? !sparse.contains(entity) : column.lanesIn(table) == null);
        if (adds) {
            add(entity, column, value);
        }
        return adds;
    }

    public boolean removeIfPresent(long entity, Column column) {
        SparseSet sparse = column.sparse();
        if (sparse != null) {
            return sparse.removeHandle(entity);
        }
        boolean present = column.lanesIn(index.tableOf(entity)) != null;
        if (present) {
            move(entity, column);
        }
        return present;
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

    /** Moves an entity to the table with or without a column. A lane that it gains is left unwritten. */
    public Table move(long entity, Column toggled) {
        Table source = tableOf(entity);
        Table.Edge edge = tables.toggle(source, toggled);
        int row = index.rowOf(entity);
        int targetRow = edge.target.append(entity);
        int last = source.size() - 1;
        edge.copier.move(row, targetRow, last);
        if (edge.dropped != null) {
            edge.dropped.copy(last, row);
        }
        if (source.closeGap(row)) {
            index.move(source.entities()[row], source.id(), row);
        }
        index.move(entity, edge.target.id(), targetRow);
        return edge.target;
    }

    /** Moves every row to the end of the table that differs by one component, a lane at a time, and returns that table. */
    public Table moveAll(Table source, Column toggled) {
        Table.Edge edge = tables.toggle(source, toggled);
        Table target = edge.target;
        int first = target.size();
        int count = source.size();
        if (first == 0 && count > source.capacity() / 4) {
            target.takeArrays(source, edge.from, edge.to);
        } else {
            target.extend(count);
            for (int i = 0; i < edge.from.length; i++) {
                edge.from[i].copyRows(0, edge.to[i], first, count);
            }
            System.arraycopy(source.entities(), 0, target.entities(), first, count);
        }
        index.moveAll(target.entities(), first, first + count, target.id());
        source.truncate(0);
        return target;
    }

    public void destroy(long entity, Table table) {
        removeRow(table, index.rowOf(entity));
        for (SparseSet set : columns.sparseSets) {
            set.remove(entity);
        }
        index.releaseLive(entity);
    }

    public void destroyAll(Table table) {
        for (Column column : columns.sparse()) {
            SparseSet set = requireNonNull(column.sparse());
            for (int row = 0; row < table.size() && set.size() > 0; row++) {
                set.remove(table.entities()[row]);
            }
        }
        index.releaseAll(table.entities(), table.size());
        table.truncate(0);
    }

    /** Makes an entity in a new row of a table. Growing is kept apart, or the JIT would find a spawner too large to inline. */
    public long placeOne(Table table) {
        int row = table.size();
        long[] entities = table.entities();
        if (row >= entities.length || !index.hasRoomForOne()) {
            table.makeRoomFor(1);
            index.makeRoomForOne();
            entities = table.entities();
        }
        long entity = index.placeOne(table.id(), row);
        entities[row] = entity;
        table.setSize(row + 1);
        return entity;
    }

    /** Makes entities in new rows of a table, and returns the first row. */
    public int placeNew(Table table, int count) {
        int first = table.extend(count);
        index.placeNew(table.entities(), first, first + count, table.id());
        return first;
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

    /** Visits every entity that has the component, disabled or not. */
    public void forEachHolder(Column column, LongConsumer action) {
        SparseSet sparse = column.sparse();
        for (Rows rows : sparse == null ? column.tables() : List.of(sparse)) {
            for (int row = 0; row < rows.size(); row++) {
                action.accept(rows.entities()[row]);
            }
        }
    }
}
