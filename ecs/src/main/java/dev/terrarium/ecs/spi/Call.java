package dev.terrarium.ecs.spi;

import static java.util.Objects.requireNonNull;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What the engine hands to a generated loop: its arguments, and runs of rows, each in one table. */
@SuppressWarnings("exports") // JSpecify is not needed at run time.
public final class Call {
    private final @Nullable Object[] arguments;
    private final int[][] sparseRows;

    /** For each table, by id, the lanes of each parameter that is a component. Moving to a table then stores no reference. */
    private @Nullable Lanes[] lanes;

    private boolean inlined;
    private int[] runs = new int[0];
    private int nextRun;
    private int endOfRuns;
    private int @Nullable [] rowList;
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

    /** For a loop that requires a sparse component, the row at a place between {@link #from} and {@link #to}. */
    public int rowAt(int place) {
        int[] list = rowList;
        return list == null ? place : list[place];
    }

    /** The seed of an entity's own random numbers for this system and tick. */
    public long randomSeed(long entity) {
        return Hashing.scramble(randomKey ^ Hashing.scramble(entity));
    }

    /** Whether to run the second copy of the loop, for which the JIT has been given directions. */
    public boolean isInlined() {
        return inlined;
    }

    public void useInlinedLoop() {
        inlined = true;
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
        // Storing a reference costs a collector's barrier, and most are as they were.
        if (arguments[parameter] != value) {
            arguments[parameter] = value;
        }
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
        if (lanes != lanesByTable || entities != entitiesOf) {
            lanes = lanesByTable;
            entities = entitiesOf;
        }
    }

    /** {@code list} has the rows that {@link #from} and {@link #to} are places in; without one, they are rows themselves. */
    public void setRowList(int @Nullable [] list) {
        if (rowList != list) {
            rowList = list;
        }
    }

    /** Makes this the only run. */
    public void setRun(int tableId, int firstRow, int endRow) {
        nextRun = 0;
        endOfRuns = 0;
        enter(tableId, firstRow, endRow);
    }

    /** Begins the first of some runs, each of which is a table's id, a first row and an end. There is at least one. */
    public void setRuns(int[] triples, int count) {
        if (runs != triples) {
            runs = triples;
        }
        nextRun = 0;
        endOfRuns = 3 * count;
        nextRun();
    }

    /** Moves on to the next run, if there is one. */
    public boolean nextRun() {
        int at = nextRun;
        if (at == endOfRuns) {
            return false;
        }
        nextRun = at + 3;
        enter(runs[at], runs[at + 1], runs[at + 2]);
        return true;
    }

    private void enter(int tableId, int firstRow, int endRow) {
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
