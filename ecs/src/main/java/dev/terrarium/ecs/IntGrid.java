package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Hashing;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/**
 * An immutable rectangle of ints, such as a tile map, that a component or resource can hold.
 *
 * <pre>{@code
 * IntGrid map = IntGrid.of(40, 25, (x, y) -> y == 24 ? 1 : 0);
 * IntGrid dug = map.with(7, 24, 0);
 * }</pre>
 */
public final class IntGrid {
    private static final int MOST_CELLS = 1 << 28;

    private final int width;
    private final int height;
    private final int[] cells;
    private final long hash;

    private IntGrid(int width, int height, int[] cells) {
        this.width = width;
        this.height = height;
        this.cells = cells;
        long running = Hashing.add(Hashing.add(0, width), height);
        for (int cell : cells) {
            running = Hashing.add(running, cell);
        }
        this.hash = running;
    }

    /** A grid of {@code cell.applyAsInt(x, y)}, filled row by row. It has at most 2<sup>28</sup> cells. */
    public static IntGrid of(int width, int height, IntBinaryOperator cell) {
        if (width < 0 || height < 0 || (long) width * height > MOST_CELLS) {
            throw new IllegalArgumentException("A grid cannot be " + width + " by " + height
                    + ": neither side may be negative, and it has at most " + MOST_CELLS + " cells.");
        }
        int[] cells = new int[width * height];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = cell.applyAsInt(i % width, i / width);
        }
        return new IntGrid(width, height, cells);
    }

    /** The number of columns. */
    public int width() {
        return width;
    }

    /** The number of rows. */
    public int height() {
        return height;
    }

    /** Whether the cell lies in the grid. */
    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** A cell's value. Throws if it lies outside. */
    public int get(int x, int y) {
        return cells[offset(x, y)];
    }

    /** A grid with one cell changed. It copies every cell, so use {@link #of} to change many. */
    public IntGrid with(int x, int y, int value) {
        int[] changed = cells.clone();
        changed[offset(x, y)] = value;
        return new IntGrid(width, height, changed);
    }

    /** A hash of the size and the cells that is the same in every process. */
    public long hash() {
        return hash;
    }

    private int offset(int x, int y) {
        if (!contains(x, y)) {
            throw new IndexOutOfBoundsException(
                    "The cell (" + x + ", " + y + ") lies outside the " + width + " by " + height + " grid.");
        }
        return y * width + x;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof IntGrid grid
                && width == grid.width
                && height == grid.height
                && Arrays.equals(cells, grid.cells);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash);
    }

    @Override
    public String toString() {
        return "IntGrid[" + width + "x" + height + ", hash " + Long.toHexString(hash) + "]";
    }
}
