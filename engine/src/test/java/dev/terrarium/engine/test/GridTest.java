package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.grid.DistanceMap;
import dev.terrarium.engine.grid.FieldOfView;
import dev.terrarium.engine.grid.Occupants;
import dev.terrarium.engine.grid.Terrain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GridTest {
    private static final int SIDE = 12;
    private static final List<Cell> CELLS = IntStream.range(0, SIDE * SIDE)
            .mapToObj(i -> new Cell(i % SIDE, i / SIDE))
            .toList();

    /** A cell's cost, with a wall all round. */
    private static ToIntFunction<Cell> randomMap(Rng random) {
        IntGrid costs = IntGrid.of(SIDE, SIDE, (x, y) -> random.chance(0.35) ? Terrain.BLOCKED : random.nextInt(1, 5));
        return cell -> costs.contains(cell.x(), cell.y()) ? costs.get(cell.x(), cell.y()) : Terrain.BLOCKED;
    }

    @Test
    void aPillarCastsAShadowAndTheWallsOfARoomAreSeen() {
        List<String> room = List.of("#########", "#.......#", "#@.#....#", "#.......#", "#########");
        FieldOfView view =
                FieldOfView.from(new Cell(1, 2), 20, cell -> room.get(cell.y()).charAt(cell.x()) == '#');

        assertThat(IntStream.range(0, 5)
                        .mapToObj(y -> IntStream.range(0, 9)
                                .mapToObj(x ->
                                        view.sees(new Cell(x, y)) ? room.get(y).substring(x, x + 1) : " ")
                                .collect(Collectors.joining())))
                .containsExactly("######## ", "#.....   ", "#@.#     ", "#.....   ", "######## ");
    }

    @Test
    void openGroundIsSeenToARoundRadius() {
        assertThat(FieldOfView.from(new Cell(-5, 9), 2, cell -> false).cells())
                .hasSize(21)
                .doesNotContain(new Cell(-3, 11));
    }

    @Property(tries = 60, seed = "7")
    void sightIsSymmetric(@ForAll long seed) {
        ToIntFunction<Cell> cost = randomMap(new Rng(seed));
        Predicate<Cell> wall = cell -> cost.applyAsInt(cell) == Terrain.BLOCKED;
        Map<Cell, FieldOfView> views = CELLS.stream()
                .filter(wall.negate())
                .collect(Collectors.toMap(cell -> cell, cell -> FieldOfView.from(cell, 8, wall)));

        views.forEach((from, view) -> assertThat(view.cells())
                .allMatch(seen -> wall.test(seen) || views.get(seen).sees(from)));
    }

    @Property(tries = 60, seed = "7")
    void pathsAndDistanceMapsCostWhatRelaxingEveryCellFinds(@ForAll long seed) {
        Rng random = new Rng(seed);
        ToIntFunction<Cell> cost = randomMap(random);
        List<Cell> open =
                CELLS.stream().filter(cell -> cost.applyAsInt(cell) > 0).toList();
        Cell goal = random.pick(open);
        Map<Cell, Long> best = new HashMap<>(Map.of(goal, 0L));
        for (int round = 0; round < SIDE * SIDE / 2; round++) {
            for (Cell cell : open) {
                Stream.of(Direction.values())
                        .map(cell::step)
                        .filter(best::containsKey)
                        .forEach(next -> best.merge(cell, best.get(next) + cost.applyAsInt(next), Math::min));
            }
        }
        Terrain terrain = new Terrain(SIDE, SIDE, cost);
        DistanceMap distances = terrain.distancesTo(List.of(goal));

        for (Cell start : open) {
            assertThat(distances.from(start).orElse(-1)).isEqualTo(best.getOrDefault(start, -1L));
            assertThat(terrain.path(start, goal).map(path -> costOf(start, path, cost)))
                    .isEqualTo(Optional.ofNullable(best.get(start)));
            assertThat(distances
                            .towardsGoal(start)
                            .map(start::step)
                            .map(next -> best.get(next) + cost.applyAsInt(next)))
                    .isEqualTo(Optional.ofNullable(best.get(start)).filter(left -> left > 0));
        }
    }

    private static long costOf(Cell start, List<Cell> path, ToIntFunction<Cell> cost) {
        for (int i = 0; i < path.size(); i++) {
            assertThat(path.get(i).stepsTo(i == 0 ? start : path.get(i - 1))).isOne();
        }
        return path.stream().mapToInt(cost).asLongStream().sum();
    }

    @Test
    void occupantsFollowMovesDeathsAndRestores() {
        World world = new World();
        Entity rug = world.spawn(new Cell(1, 1));
        Occupants occupants = Occupants.of(world);
        Entity cat = world.spawn(new Cell(0, 0), new Name("cat"));
        Snapshot start = world.snapshot();
        world.set(cat, new Cell(1, 1));

        assertThat(occupants.at(new Cell(0, 0))).isEmpty();
        assertThat(occupants.at(new Cell(1, 1))).containsExactly(rug, cat);
        assertThat(occupants.at(new Cell(1, 1), Name.class)).containsExactly(cat);
        world.despawn(rug);
        assertThat(occupants.at(new Cell(1, 1))).containsExactly(cat);
        world.restore(start);
        assertThat(occupants.at(new Cell(1, 1))).containsExactly(rug);
    }

    @Test
    void arrowsTheKeypadAndViKeysAgree() {
        assertThat(Stream.of(Key.END, Key.of('1'), Key.of('b'), Key.of('B')).map(Direction::of))
                .containsOnly(Optional.of(Direction.SOUTH_WEST));
        assertThat(Direction.of(Key.of('5'))).isEmpty();
        assertThat(Direction.NORTH.turned(-1)).isEqualTo(Direction.NORTH_WEST);
    }
}
