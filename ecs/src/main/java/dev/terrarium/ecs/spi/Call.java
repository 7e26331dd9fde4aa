package dev.terrarium.ecs.spi;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** What the engine hands to a generated loop: its arguments, and a range of rows in one table. */
@SuppressWarnings("exports") // JSpecify is not needed at run time.
public final class Call {
    private final @Nullable Object[] arguments;
    private final int[][] sparseRows;
    private long[] entities = new long[0];
    private int from;
    private int to;
    private long randomKey;
    private long failedEntity;

    public Call(int parameterCount) {
        arguments = new Object[parameterCount];
        sparseRows = new int[parameterCount][];
    }

    /** A parameter's value. For a component it is the {@link Lanes}. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The processor knows each parameter's type.
    public <T> T argument(int parameter) {
        return (T) requireNonNull(arguments[parameter]);
    }

    /** Whether this table has an optional component. */
    public boolean has(int parameter) {
        return arguments[parameter] != null;
    }

    /** An entity's row in a sparse component's lanes, or -1. */
    public int sparseRow(int parameter, long entity) {
        int[] rows = sparseRows[parameter];
        int index = (int) entity;
        return index < rows.length ? rows[index] - 1 : -1;
    }

    public long[] entities() {
        return entities;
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
        failedEntity = entities[row];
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
        this.entities = entities;
    }

    public void setRange(int from, int to) {
        this.from = from;
        this.to = to;
    }

    public void setRandomKey(long randomKey) {
        this.randomKey = randomKey;
    }
}
