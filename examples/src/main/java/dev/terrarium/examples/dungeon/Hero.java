package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.grid.Occupants;
import dev.terrarium.engine.turns.Actor;
import dev.terrarium.engine.turns.Controlled;
import dev.terrarium.engine.turns.Turns;

/** The player's fighter, and what it finds on its way. */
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

    static void arrive(World world, Entity hero) {
        Cell here = world.get(hero, Cell.class);
        for (Entity thing : Occupants.of(world).at(here, Floor.Thing.class)) {
            Turns.interrupt(world, hero);
            switch (world.get(thing, Floor.Thing.class).kind()) {
                case POTION -> {
                    world.despawn(thing);
                    world.set(hero, new Hero(world.get(hero, Hero.class).potions + 1));
                    Log.add(world, "You pick up a potion.");
                }
                case STAIRS -> Log.add(world, "Stairs lead down.");
                case CROWN -> {
                    world.despawn(thing);
                    world.setResource(Dungeon.Fate.CROWNED);
                    world.send(Tone.of(660, 0.8f));
                }
            }
        }
        Floor.look(world, here);
    }

    /** A run takes one step a tick, so this stops it before the next, whether the hero has come upon a monster or it upon the hero. */
    @PerWorld
    static void stopAtDanger(World world, Floor floor) {
        if (world.query(Fighter.class).without(Hero.class).entities().stream()
                .anyMatch(monster -> floor.isInView(world.get(monster, Cell.class)))) {
            Turns.interrupt(world, world.query(Hero.class).single());
        }
    }
}
