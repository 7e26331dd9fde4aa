package dev.terrarium.engine.grid;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.PriorityQueue;

/**
 * The cost from each cell to the nearest of some goals, as the {@link Terrain} was when it was made.
 *
 * <pre>{@code
 * DistanceMap toHero = terrain.distancesTo(List.of(hero));
 * Optional<Direction> step = toHero.towardsGoal(guard);
 * }</pre>
 */
public final class DistanceMap {
    private static final long UNREACHED = Long.MAX_VALUE;

    private record Reached(Cell cell, long distance) {}

    private final Terrain terrain;
    private final long[] distances;
    private final int[] costs;

    DistanceMap(Terrain terrain, List<Cell> goals) {
        this.terrain = terrain;
        distances = new long[terrain.area()];
        costs = new int[terrain.area()];
        Arrays.fill(distances, UNREACHED);
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingLong(Reached::distance));
        goals.forEach(goal -> reach(goal, 0, open));
        while (!open.isEmpty()) {
            Reached here = open.remove();
            if (here.distance() == raw(here.cell())) {
                long through = here.distance() + costs[terrain.indexOf(here.cell())];
                Direction.STRAIGHT_FIRST.forEach(direction -> reach(here.cell().step(direction), through, open));
            }
        }
    }

    private void reach(Cell cell, long distance, PriorityQueue<Reached> open) {
        int cost = distance < raw(cell) ? terrain.costOf(cell) : Terrain.BLOCKED;
        if (cost != Terrain.BLOCKED) {
            costs[terrain.indexOf(cell)] = cost;
            distances[terrain.indexOf(cell)] = distance;
            open.add(new Reached(cell, distance));
        }
    }

    private long raw(Cell cell) {
        return terrain.contains(cell) ? distances[terrain.indexOf(cell)] : UNREACHED;
    }

    /** The cost of the cheapest way; empty from a blocked cell, or if there is no way. */
    public OptionalLong from(Cell cell) {
        return raw(cell) == UNREACHED ? OptionalLong.empty() : OptionalLong.of(raw(cell));
    }

    /** The first step of that way; empty on a goal, or if there is no way. */
    public Optional<Direction> towardsGoal(Cell cell) {
        return Direction.STRAIGHT_FIRST.stream()
                .filter(direction -> raw(cell) != 0 && raw(cell.step(direction)) != UNREACHED)
                .min(Comparator.comparingLong(
                        direction -> raw(cell.step(direction)) + costs[terrain.indexOf(cell.step(direction))]));
    }
}
