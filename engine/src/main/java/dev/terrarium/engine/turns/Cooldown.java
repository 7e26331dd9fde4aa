package dev.terrarium.engine.turns;

import dev.terrarium.ecs.World;

/** A time on the turn clock, as a field of a component. Nothing has to count it down. */
public record Cooldown(long readyAt) {
    /** One that is over. */
    public static final Cooldown READY = new Cooldown(0);

    /** One that begins now. {@link Turns#TURN} is the time of a normal turn. */
    public static Cooldown of(World world, long time) {
        return new Cooldown(Turns.now(world) + time);
    }

    /** Whether it is over. */
    public boolean isReady(World world) {
        return Turns.now(world) >= readyAt;
    }
}
