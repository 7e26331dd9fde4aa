package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Rng;
import dev.terrarium.engine.Bot;
import dev.terrarium.engine.Controller;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.WorldView;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.grid.Terrain;
import dev.terrarium.engine.turns.Blocking;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The player under {@code --bot}. It knows only what the hero has seen. */
final class Explorer implements Bot {
    private static final int TICKS_A_MOVE = 5;
    private static final int TICKS_BETWEEN_GAMES = 300;
    private static final int WOUNDS_WORTH_A_POTION = 20;

    @Override
    public void play(Local local, Controller controller, Rng random) {
        WorldView world = local.simulation();
        long tick = world.time().tick();
        if (world.resource(Dungeon.Fate.class) != Dungeon.Fate.ALIVE) {
            if (tick % TICKS_BETWEEN_GAMES == 0) {
                controller.tap(Dungeon.RESTART);
            }
        } else if (tick % TICKS_A_MOVE == 0 && world.count(Blocking.class) == 0) {
            local.send(decide(world, random));
        }
    }

    /** Drinks when low, fights what is beside it, and otherwise makes for the crown, a potion, the stairs or the unknown. */
    private static Deed decide(WorldView world, Rng random) {
        Floor floor = world.resource(Floor.class);
        Entity hero = world.first(Hero.class).orElseThrow();
        Cell here = world.get(hero, Cell.class);
        Fighter self = world.get(hero, Fighter.class);
        if (self.mostHealth() - self.health() >= WOUNDS_WORTH_A_POTION
                && world.get(hero, Hero.class).potions() > 0) {
            return new Deed.Drink();
        }
        List<Cell> inView = world.entities(Fighter.class).stream()
                .map(fighter -> world.get(fighter, Cell.class))
                .filter(floor::isInView)
                .toList();
        List<Cell> foes =
                inView.stream().filter(cell -> cell.stepsTo(here) == 1).toList();
        // Whoever closes the gap is struck first. A monster may be stuck, so the wait has to end.
        if (foes.isEmpty() && inView.stream().anyMatch(cell -> cell.stepsTo(here) == 2) && random.chance(0.9)) {
            return new Deed.Wait();
        }
        Terrain seen = new Terrain(
                floor.walls().width(),
                floor.walls().height(),
                cell -> floor.isKnown(cell) && floor.isWall(cell) ? Terrain.BLOCKED : 1);
        for (List<Cell> goals : List.of(
                foes,
                known(world, Floor.Kind.CROWN),
                known(world, Floor.Kind.POTION),
                known(world, Floor.Kind.STAIRS),
                unknown(floor))) {
            // Only stairs stay under the hero.
            if (goals.contains(here)) {
                return new Deed.Descend();
            }
            Optional<Direction> way = seen.distancesTo(goals).towardsGoal(here);
            if (way.isPresent()) {
                return new Deed.Walk(way.get());
            }
        }
        return new Deed.Wait();
    }

    private static List<Cell> known(WorldView world, Floor.Kind kind) {
        return world.entities(Floor.Thing.class).stream()
                .filter(thing -> world.get(thing, Floor.Thing.class).kind() == kind)
                .map(thing -> world.get(thing, Cell.class))
                .filter(world.resource(Floor.class)::isKnown)
                .toList();
    }

    private static List<Cell> unknown(Floor floor) {
        int width = floor.walls().width();
        return IntStream.range(0, width * floor.walls().height())
                .mapToObj(i -> new Cell(i % width, i / width))
                .filter(cell -> !floor.isKnown(cell))
                .toList();
    }
}
