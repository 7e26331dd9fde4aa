package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.HealthBar;
import dev.terrarium.engine.turns.Lunge;

/** A blow, of some multiple of the attacker's power. */
record Attack(Entity victim, Direction direction, int force) implements Action {
    private static final int LUNGE_TICKS = 8;
    private static final int BAR_TICKS = 45;

    @Override
    public Result perform(World world, Entity actor) {
        Fighter attacker = world.get(actor, Fighter.class);
        Fighter before = world.get(victim, Fighter.class);
        int damage = force * world.random().nextInt((attacker.power() + 1) / 2, attacker.power() + 1);
        Fighter after = before.healed(-damage);
        world.set(victim, after);
        world.set(actor, new Step.Facing(direction));
        new Lunge(direction, 0.6f, LUNGE_TICKS).play(world, actor);
        world.setFor(victim, new HealthBar(before.health(), after.health(), after.mostHealth()), BAR_TICKS);
        world.send(Tone.of(world.has(actor, Hero.class) ? 220 : 110, 0.08f));

        if (world.has(actor, Hero.class)) {
            Log.add(
                    world,
                    after.health() > 0
                            ? "You hit the " + after.name() + " for " + damage + "."
                            : "You kill the " + after.name() + ".");
        } else {
            Log.add(world, "The " + attacker.name() + (force > 1 ? " smashes" : " hits") + " you for " + damage + ".");
        }
        if (after.health() <= 0) {
            die(world);
        }
        return Result.DONE;
    }

    private void die(World world) {
        if (world.has(victim, Hero.class)) {
            world.set(victim, Sprite.of("%", Color.BRIGHT_RED).withLayer(2));
            world.setResource(Dungeon.Fate.DEAD);
        } else {
            world.spawn(
                    world.get(victim, Cell.class),
                    Position.ORIGIN,
                    Sprite.of("%", Color.rgb(0x7A3030)).withLayer(-1));
            world.despawn(victim);
        }
    }
}
