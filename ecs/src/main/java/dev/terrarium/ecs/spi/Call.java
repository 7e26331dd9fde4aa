package dev.terrarium.ecs.spi;

import static java.util.Objects.requireNonNull;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What the engine hands to a generated loop: its arguments, and a range of rows in one table. */
@SuppressWarnings("exports") // JSpecify is not needed at run time.
public final class Call {
    private final @Nullable Object[] arguments;
    private final int[][] sparseRows;

    /** For each table, by id, the lanes of each parameter that is a component. Moving to a table then stores no reference. */
    private @Nullable Lanes[] lanes;

    private int table;
    private int firstLanes;
    private IntFunction<long[]> entities = id -> new long[0];

    private int from;
    private int to;
    private long randomKey;
    private long failedEntity;

    public Call(int parameterCount) {
        arguments = new Object[parameterCount];
        sparseRows = new int[parameterCount][];
        lanes = new Lanes[parameterCount];
    }

    /** A parameter's value. For a component it is the {@link Lanes}. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The processor knows each parameter's type.
    public <T> T argument(int parameter) {
        Object value = arguments[parameter];
        return (T) (value != null ? value : lanes(parameter));
    }

    /** A component's lanes. */
    public Lanes lanes(int parameter) {
        return requireNonNull(lanes[firstLanes + parameter]);
    }

    /** Whether this table has an optional component. */
    public boolean has(int parameter) {
        return lanes[firstLanes + parameter] != null || arguments[parameter] != null;
    }

    /** An entity's row in a sparse component's lanes, or -1. */
    public int sparseRow(int parameter, long entity) {
        int[] rows = sparseRows[parameter];
        int index = (int) entity;
        return index < rows.length ? rows[index] - 1 : -1;
    }

    public long[] entities() {
        return entities.apply(table);
    }

    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    /** The seed of an entity's own random numbers for this system and tick. */
    public long randomSeed(long entity) {
        return Hashing.scramble(randomKey ^ Hashing.scramble(entity));
    }

    /** Notes the row at which the user's method threw. */
    public void failAt(int row) {
        failedEntity = entities()[row];
    }

    /** Returns, and forgets, the entity noted by {@link #failAt}; zero if there is none. */
    public long takeFailedEntity() {
        long entity = failedEntity;
        failedEntity = 0;
        return entity;
    }

    public void setArgument(int parameter, @Nullable Object value) {
        arguments[parameter] = value;
    }

    /** {@code rows} maps an entity's index to its row plus one. */
    public void setSparseRows(int parameter, int[] rows) {
        sparseRows[parameter] = rows;
    }

    public void setEntities(long[] entities) {
        this.entities = id -> entities;
    }

    /** {@code entitiesOf} gives a table's entities from its id. */
    public void setTables(@Nullable Lanes[] lanesByTable, IntFunction<long[]> entitiesOf) {
        lanes = lanesByTable;
        entities = entitiesOf;
    }

    public void setRun(int tableId, int firstRow, int endRow) {
        table = tableId;
        firstLanes = tableId * arguments.length;
        from = firstRow;
        to = endRow;
    }

    public void setRange(int from, int to) {
        this.from = from;
        this.to = to;
    }

    public void setRandomKey(long randomKey) {
        this.randomKey = randomKey;
    }
}
