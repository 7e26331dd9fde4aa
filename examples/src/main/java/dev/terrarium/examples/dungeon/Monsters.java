package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.grid.Occupants;
import dev.terrarium.engine.grid.Terrain;
import dev.terrarium.engine.level.Legend;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.Actor;
import dev.terrarium.engine.turns.Cooldown;
import dev.terrarium.engine.turns.Turns;
import java.util.List;

/** The kinds of monster, and how they think. */
final class Monsters {
    /** From the weakest to the strongest. */
    static final String GLYPHS = "rbgzO";

    /** Where it last saw the hero. */
    @Component
    record Hunting(Cell trail) {}

    @Component
    record Smash(Cooldown cooldown) {}

    private Monsters() {}

    static Legend addTo(Legend legend) {
        return legend.glyph('r', monster("r", 0xC8A070, 100, Fighter.fresh("rat", 5, 2)))
                .glyph('b', monster("b", 0xB080FF, 200, Fighter.fresh("bat", 4, 2)))
                .glyph('g', monster("g", 0x70E060, 120, Fighter.fresh("goblin", 10, 4)))
                .glyph('z', monster("z", 0x60C0B0, 50, Fighter.fresh("zombie", 20, 8)))
                .glyph(
                        'O',
                        monster("O", 0xFF8040, 75, Fighter.fresh("ogre", 28, 6)).with(new Smash(Cooldown.READY)));
    }

    private static Prefab monster(String glyph, int rgb, int speed, Fighter fighter) {
        return Prefab.of(
                new Actor(speed),
                fighter,
                new Name(fighter.name()),
                new Step.Facing(Direction.SOUTH),
                Sprite.of(glyph, Color.rgb(rgb)).withLayer(1));
    }

    static Action decide(World world, Entity monster) {
        Floor floor = world.resource(Floor.class);
        Cell here = world.get(monster, Cell.class);
        Entity hero = world.query(Hero.class).single();
        Cell prey = world.get(hero, Cell.class);
        // Sight is symmetric, so the hero's field of view serves every monster.
        if (floor.isInView(here)) {
            world.set(monster, new Hunting(prey));
        }
        if (here.stepsTo(prey) == 1
                && world.find(monster, Smash.class)
                        .filter(smash -> smash.cooldown.isReady(world))
                        .isPresent()) {
            world.set(monster, new Smash(Cooldown.of(world, 5 * Turns.TURN)));
            return new Attack(hero, here.directionTo(prey).orElseThrow(), 2);
        }
        return world.find(monster, Hunting.class)
                .flatMap(hunt -> crowded(world, floor).path(here, hunt.trail))
                .flatMap(path -> path.stream().findFirst())
                .flatMap(here::directionTo)
                .<Action>map(Step::new)
                .orElseGet(() -> wander(world, monster));
    }

    /** A cell with a fighter on it is dear but not blocked, so monsters go round each other where they can, and queue where not. */
    private static Terrain crowded(World world, Floor floor) {
        Occupants occupants = Occupants.of(world);
        return new Terrain(
                floor.walls().width(),
                floor.walls().height(),
                cell -> floor.isWall(cell)
                        ? Terrain.BLOCKED
                        : occupants.at(cell, Fighter.class).isEmpty() ? 1 : 4);
    }

    private static Action wander(World world, Entity monster) {
        world.remove(monster, Hunting.class);
        return world.random().chance(0.3) ? new Step(world.random().pick(List.of(Direction.values()))) : Action.WAIT;
    }
}
