package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.grid.Occupants;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.Actor;
import dev.terrarium.engine.turns.Controlled;
import dev.terrarium.engine.turns.Turns;
import java.util.Optional;

/** The player, and what the player can do. */
@Component
record Hero(int potions) {
    static final Prefab PREFAB = Prefab.of(
            new Hero(1),
            new Controlled(),
            Actor.NORMAL,
            Fighter.fresh("hero", 30, 5),
            new Step.Facing(Direction.EAST),
            Position.ORIGIN,
            Sprite.of("@", Color.rgb(0xFFFFFF)).withLayer(2));

    private static final int POTION_STRENGTH = 20;

    static Optional<Action> actionFor(World world, Entity hero, KeyPress press) {
        Key key = press.key().equals(Key.ENTER) ? Key.of('>') : press.key();
        return switch (key.code()) {
            case '.', '5', ' ' -> Optional.of(Action.WAIT);
            case 'p', 'P' -> Optional.of(Hero::drink);
            case '>' -> Optional.of(Hero::descend);
            default -> Direction.of(key).map(Step::new);
        };
    }

    static void arrive(World world, Entity hero) {
        Cell here = world.get(hero, Cell.class);
        for (Entity thing : Occupants.of(world).at(here, Floor.Thing.class)) {
            switch (world.get(thing, Floor.Thing.class).kind()) {
                case POTION -> {
                    world.despawn(thing);
                    world.set(hero, new Hero(world.get(hero, Hero.class).potions + 1));
                    Log.add(world, "You pick up a potion. p drinks it.");
                }
                case STAIRS -> Log.add(world, "Stairs lead down. Enter takes them.");
                case CROWN -> {
                    world.despawn(thing);
                    world.setResource(Dungeon.Fate.CROWNED);
                    world.send(Tone.of(660, 0.8f));
                }
            }
        }
        Floor.look(world, here);
    }

    private static Action.Result drink(World world, Entity hero) {
        int potions = world.get(hero, Hero.class).potions;
        Fighter before = world.get(hero, Fighter.class);
        if (potions == 0 || before.health() == before.mostHealth()) {
            Log.add(world, potions == 0 ? "You have no potion." : "You are not hurt.");
            return Action.Result.FAILED;
        }
        world.set(hero, new Hero(potions - 1));
        world.set(hero, before.healed(POTION_STRENGTH));
        Log.add(world, "You drink, and feel better.");
        return Action.Result.done(Turns.TURN / 2);
    }

    private static Action.Result descend(World world, Entity hero) {
        if (Occupants.of(world).at(world.get(hero, Cell.class), Floor.Thing.class).stream()
                .noneMatch(thing -> world.get(thing, Floor.Thing.class).kind() == Floor.Kind.STAIRS)) {
            Log.add(world, "There are no stairs here.");
            return Action.Result.FAILED;
        }
        int depth = world.resource(Floor.class).depth() + 1;
        world.set(hero, world.get(hero, Fighter.class).strengthened());
        world.query().without(Hero.class).despawnAll();
        Floor.enter(world, hero, depth, Digger.dig(world.random(), depth));
        Log.add(world, "You reach floor " + depth + ", and feel stronger.");
        return Action.Result.DONE;
    }
}
