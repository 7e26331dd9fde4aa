package dev.terrarium.engine.grid;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What can be seen from a cell. It is symmetric: of two clear cells, either each sees the other or neither does. The walls
 * that bound the view are seen too.
 *
 * <p>The method is symmetric shadowcasting, as Albert Ford describes it. It costs one test for each cell in view.
 */
public final class FieldOfView {
    private static final int LARGEST_RADIUS = 2000;

    /** The part of one row that light reaches, between two slopes. A slope is columns over depth, as a fraction. */
    private record Beam(int depth, int lowColumns, int lowDepth, int highColumns, int highDepth) {}

    private final Cell origin;
    private final int radius;
    private final Map<Long, Cell> seen = new LinkedHashMap<>();

    private FieldOfView(Cell origin, int radius) {
        this.origin = origin;
        this.radius = radius;
    }

    /** The view within a round radius of up to 2,000. {@code opaque} is asked about cells off the map too. */
    public static FieldOfView from(Cell origin, int radius, Predicate<Cell> opaque) {
        if (radius < 0 || radius > LARGEST_RADIUS) {
            throw new IllegalArgumentException(
                    "A field of view has a radius of 0 to " + LARGEST_RADIUS + ", not " + radius + ".");
        }
        FieldOfView view = new FieldOfView(origin, radius);
        view.seen.put(key(origin), origin);
        for (Direction ahead : List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)) {
            Deque<Beam> beams = new ArrayDeque<>(List.of(new Beam(1, -1, 1, 1, 1)));
            while (!beams.isEmpty() && beams.getFirst().depth() <= radius) {
                view.light(beams.removeFirst(), ahead, opaque, beams);
            }
        }
        return view;
    }

    private void light(Beam beam, Direction ahead, Predicate<Cell> opaque, Deque<Beam> further) {
        int depth = beam.depth();
        // The cells whose width the beam enters, not counting one that it only touches.
        int first = Math.floorDiv(2 * depth * beam.lowColumns() + beam.lowDepth(), 2 * beam.lowDepth());
        int last = -Math.floorDiv(beam.highDepth() - 2 * depth * beam.highColumns(), 2 * beam.highDepth());
        int lowColumns = beam.lowColumns();
        int lowDepth = beam.lowDepth();
        boolean inGap = false;
        for (int column = first; column <= last; column++) {
            Cell cell = new Cell(
                    origin.x() + depth * ahead.dx() - column * ahead.dy(),
                    origin.y() + depth * ahead.dy() + column * ahead.dx());
            boolean wall = opaque.test(cell);
            // A clear cell is seen only if its centre is lit, which is what makes the view symmetric.
            boolean centreLit = column * beam.lowDepth() >= depth * beam.lowColumns()
                    && column * beam.highDepth() <= depth * beam.highColumns();
            if ((wall || centreLit) && depth * depth + column * column <= radius * radius + radius) {
                seen.put(key(cell), cell);
            }
            if (wall && inGap) {
                further.add(new Beam(depth + 1, lowColumns, lowDepth, 2 * column - 1, 2 * depth));
            }
            if (wall) {
                lowColumns = 2 * column + 1;
                lowDepth = 2 * depth;
            }
            inGap = !wall;
        }
        if (inGap) {
            further.add(new Beam(depth + 1, lowColumns, lowDepth, beam.highColumns(), beam.highDepth()));
        }
    }

    /** Whether the cell is in view. */
    public boolean sees(Cell cell) {
        return seen.containsKey(key(cell));
    }

    /** The cells in view, each once, in an order that is always the same. */
    public List<Cell> cells() {
        return List.copyOf(seen.values());
    }

    /** Distinct for each cell, and scattered, since a record's own hash is the same all along a diagonal. */
    private static long key(Cell cell) {
        return ((long) cell.x() << 32 | Integer.toUnsignedLong(cell.y())) * 0x9E37_79B9_7F4A_7C15L;
    }
}
