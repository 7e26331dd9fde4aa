package dev.terrarium.ecs.storage;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.Lanes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Entities and their components: the index, the tables and the sparse sets, kept in step. */
public final class Store {
    private final EntityIndex index = new EntityIndex();
    private final Columns columns = new Columns(this::markObserved);
    private final Tables tables = new Tables(columns);

    private void markObserved(Column column) {
        tables.all().stream().filter(table -> table.has(column)).forEach(Table::markObserved);
    }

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
            index.moveWithinTable(source.entities()[row], row);
        }
        index.move(entity, edge.target.id(), targetRow);
        return edge.target;
    }

    /** Gives a live entity components that it lacks, unwritten, in one move. */
    public void addAll(long entity, List<Column> added) {
        List<Column> inTables = new ArrayList<>();
        for (Column column : added) {
            SparseSet sparse = column.sparse();
            if (sparse == null) {
                inTables.add(column);
            } else {
                sparse.add(entity);
            }
        }
        if (inTables.size() == 1) {
            move(entity, inTables.get(0));
        } else if (!inTables.isEmpty()) {
            moveTo(entity, tables.toggled(tableOf(entity), inTables));
        }
    }

    private void moveTo(long entity, Table target) {
        Table source = tableOf(entity);
        int row = index.rowOf(entity);
        int targetRow = target.append(entity);
        for (Column column : source.columns()) {
            source.lanes(column).copyRow(row, target.lanes(column), targetRow);
        }
        removeRow(source, row);
        index.move(entity, target.id(), targetRow);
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
        index.point(target.entities(), first, first + count, target.id());
        source.truncate(0);
        return target;
    }

    public void destroy(long entity, Table table) {
        removeRow(table, index.rowOf(entity));
        forget(entity);
    }

    /** The rest of {@link #destroy}, once the entity has left its table. */
    void forget(long entity) {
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

    /** Makes an entity in a new row of a table. */
    public long placeOne(Table table) {
        long entity = index.reserve();
        place(entity, table);
        return entity;
    }

    /** Gives reserved ids new rows of a table, and returns the first row. */
    public int placeAll(Table table, long[] reserved, int from, int count) {
        int first = table.extend(count);
        System.arraycopy(reserved, from, table.entities(), first, count);
        index.placeAll(table.entities(), first, first + count, table.id());
        return first;
    }

    /** Makes entities in new rows of a table, and returns the first row. */
    public int placeNew(Table table, int count) {
        int first = table.extend(count);
        index.reserveAll(table.entities(), first, first + count);
        index.placeAll(table.entities(), first, first + count, table.id());
        return first;
    }

    private void removeRow(Table table, int row) {
        if (table.removeRow(row)) {
            index.moveWithinTable(table.entities()[row], row);
        }
    }

    /** Allocates all that {@link #copyFrom} needs, and if it is to be {@code indexed}, {@link #reindex} too. It changes no state. */
    public void makeRoomFor(Store source, boolean indexed) {
        for (Column column : source.columns.all()) {
            columns.of(column.type()).makeRoomFor(column, indexed, source.index.extent());
        }
        index.makeRoomFor(source.index, indexed);
        for (int i = 0; i < source.tables.all().size(); i++) {
            Table from = source.tables.all().get(i);
            if (from.size() > 0) {
                Table to = tables.withoutSweeping(from.signature());
                to.makeRoomFor(from.size() - to.size());
            }
        }
    }

    /** Becomes a copy of a source for which it has room. Entities cannot be looked up until {@link #reindex}. */
    public void copyFrom(Store source) {
        for (Column column : columns.all()) {
            column.copyFrom(source.columns.find(column.type()));
        }
        index.copyFrom(source.index);
        for (int i = 0; i < tables.all().size(); i++) {
            Table to = tables.all().get(i);
            Table from = source.tables.find(to.signature());
            if (from == null) {
                to.truncate(0);
            } else {
                to.copyRowsFrom(from);
            }
        }
    }

    /** Works out where each entity is, after a copy. */
    public void reindex() {
        index.pointAtFreeIds();
        for (int i = 0; i < tables.all().size(); i++) {
            Table table = tables.all().get(i);
            index.point(table.entities(), 0, table.size(), table.id());
        }
        for (Column column : columns.all()) {
            column.reindex();
        }
    }

    /** Visits every entity that has the component, disabled or not. */
    public void forEachHolder(Column column, LongConsumer action) {
        SparseSet sparse = column.sparse();
        if (sparse != null) {
            forEachIn(sparse, action);
        }
        for (int i = 0; i < tables.all().size(); i++) {
            if (tables.all().get(i).has(column)) {
                forEachIn(tables.all().get(i), action);
            }
        }
    }

    private static void forEachIn(Rows rows, LongConsumer action) {
        for (int row = 0; row < rows.size(); row++) {
            action.accept(rows.entities()[row]);
        }
    }
}
