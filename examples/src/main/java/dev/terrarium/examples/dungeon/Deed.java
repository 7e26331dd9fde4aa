package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.grid.Occupants;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.Turns;

/** What the player can order the hero to do with a turn. */
interface Deed extends Order, Action {
    @Override
    default Seat seat() {
        return Seat.FIRST;
    }

    @Event
    record Walk(Direction direction) implements Deed {
        @Override
        public Result perform(World world, Entity hero) {
            return Result.instead(new Step(direction));
        }
    }

    /** It goes on until it meets a wall, or {@link Hero} interrupts it. */
    @Event
    record Run(Direction direction) implements Deed {
        @Override
        public Result perform(World world, Entity hero) {
            return Result.instead(new Step(direction)).again();
        }
    }

    @Event
    record Wait() implements Deed {
        @Override
        public Result perform(World world, Entity hero) {
            return Result.DONE;
        }
    }

    @Event
    record Drink() implements Deed {
        private static final int STRENGTH = 20;

        @Override
        public Result perform(World world, Entity hero) {
            int potions = world.get(hero, Hero.class).potions();
            Fighter before = world.get(hero, Fighter.class);
            if (potions == 0 || before.health() == before.mostHealth()) {
                Log.add(world, potions == 0 ? "You have no potion." : "You are not hurt.");
                return Result.FAILED;
            }
            world.set(hero, new Hero(potions - 1));
            world.set(hero, before.healed(STRENGTH));
            Log.add(world, "You drink, and feel better.");
            return Result.done(Turns.TURN / 2);
        }
    }

    @Event
    record Descend() implements Deed {
        @Override
        public Result perform(World world, Entity hero) {
            if (Occupants.of(world).at(world.get(hero, Cell.class), Floor.Thing.class).stream()
                    .noneMatch(thing -> world.get(thing, Floor.Thing.class).kind() == Floor.Kind.STAIRS)) {
                Log.add(world, "There are no stairs here.");
                return Result.FAILED;
            }
            int depth = world.resource(Floor.class).depth() + 1;
            world.set(hero, world.get(hero, Fighter.class).strengthened());
            world.query().without(Hero.class).despawnAll();
            Floor.enter(world, hero, depth, Digger.dig(world.random(), depth));
            Log.add(world, "You reach floor " + depth + ", and feel stronger.");
            return Result.DONE;
        }
    }
}
