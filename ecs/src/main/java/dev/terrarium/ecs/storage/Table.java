package dev.terrarium.ecs.storage;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.Lanes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have exactly one set of table components.
 *
 * <p>Each field of each component is an array of its own, and an entity is the same row in all of them. So a system is
 * a plain loop over a few arrays, which the JIT vectorises. The price is paid when an entity gains or loses a
 * component: its row moves to a neighbouring table, at a cost per field. The neighbour and the lanes to copy are worked
 * out once and kept as an {@link Edge}.
 */
public final class Table extends Rows {
    /** An order that follows from the components' stable names alone. */
    static final Comparator<Table> STABLE_ORDER = (left, right) -> {
        int shared = Math.min(left.columns.length, right.columns.length);
        for (int i = 0; i < shared; i++) {
            if (left.columns[i] != right.columns[i]) {
                return Column.BY_NAME.compare(left.columns[i], right.columns[i]);
            }
        }
        return Integer.compare(left.columns.length, right.columns.length);
    };

    /** The way to the table that differs by one component: {@code from[i]} is copied to {@code to[i]}. */
    static final class Edge {
        final Table target;
        final Lanes[] from;
        final Lanes[] to;
        final RowCopier copier;

        /** Closes the gap in the lanes that the target lacks; null if there are none. */
        final @Nullable RowCopier dropped;

        Edge(Table source, Table target) {
            List<Column> shared = Arrays.stream(source.columns)
                    .filter(column -> target.has(column) && !column.layout().isEmpty())
                    .toList();
            this.target = target;
            this.from = shared.stream().map(source::lanes).toArray(Lanes[]::new);
            this.to = shared.stream().map(target::lanes).toArray(Lanes[]::new);
            this.copier = new RowCopier(from, to);
            source.copiers.add(copier);
            target.copiers.add(copier);
            Lanes[] left = Arrays.stream(source.columns)
                    .filter(column -> !target.has(column) && !column.layout().isEmpty())
                    .map(source::lanes)
                    .toArray(Lanes[]::new);
            this.dropped = left.length == 0 ? null : new RowCopier(left, left);
            if (dropped != null) {
                source.copiers.add(dropped);
            }
        }
    }

    /** Roughly what an empty table takes, with a few edges. */
    private static final int OVERHEAD_BYTES = 2000;

    private final Tables owner;
    private final Signature signature;
    private boolean dropped;
    private final int id;
    private boolean observed;
    private final Column[] columns;
    private final @Nullable Lanes[] lanesByColumn;
    private @Nullable Edge[] edgesByColumn = new Edge[0];

    Table(Tables owner, int id, Signature signature, Column[] columns) {
        this(
                owner,
                id,
                signature,
                columns,
                Arrays.stream(columns).map(Column::newLanes).toArray(Lanes[]::new));
    }

    private Table(Tables owner, int id, Signature signature, Column[] columns, Lanes[] lanes) {
        super(Arrays.stream(lanes).filter(each -> each.laneCount() > 0).toArray(Lanes[]::new));
        this.owner = owner;
        this.signature = signature;
        this.id = id;
        this.columns = columns;
        this.lanesByColumn =
                new Lanes[Arrays.stream(columns).mapToInt(Column::id).max().orElse(-1) + 1];
        for (int i = 0; i < columns.length; i++) {
            lanesByColumn[columns[i].id()] = lanes[i];
            observed |= columns[i].isObserved();
            columns[i].setLanesIn(id, lanes[i]);
        }
    }

    Signature signature() {
        return signature;
    }

    /** Whether a sweep has taken it out of its world. */
    public boolean isDropped() {
        return dropped;
    }

    void drop() {
        dropped = true;
        for (Column column : columns) {
            column.setLanesIn(id, null);
        }
        resize(0);
    }

    void unlink() {
        edgesByColumn = new Edge[0];
        forgetCopiers();
    }

    long bytesAt(int capacity) {
        return OVERHEAD_BYTES + (long) capacity * bytesPerRow();
    }

    @Override
    void resize(int capacity) {
        int before = capacity();
        super.resize(capacity);
        owner.noteGrowth((long) (capacity - before) * bytesPerRow());
    }

    /** Whether any of its columns is. */
    public boolean isObserved() {
        return observed;
    }

    void markObserved() {
        observed = true;
    }

    public int id() {
        return id;
    }

    /** In order of name. Callers leave the array as it is. */
    public Column[] columns() {
        return columns;
    }

    public @Nullable Lanes find(Column column) {
        int at = column.id();
        return at < lanesByColumn.length ? lanesByColumn[at] : null;
    }

    public Lanes lanes(Column column) {
        return requireNonNull(find(column));
    }

    public boolean has(Column column) {
        return find(column) != null;
    }

    @Nullable
    Edge edge(Column column) {
        return column.id() < edgesByColumn.length ? edgesByColumn[column.id()] : null;
    }

    Edge link(Column column, Table neighbour) {
        if (column.id() >= edgesByColumn.length) {
            edgesByColumn = Arrays.copyOf(edgesByColumn, column.id() + 1);
        }
        Edge edge = new Edge(this, neighbour);
        edgesByColumn[column.id()] = edge;
        return edge;
    }
}
