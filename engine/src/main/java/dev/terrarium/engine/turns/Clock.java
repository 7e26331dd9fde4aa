package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.World;

/** The time of the latest turn, and the number of tickets drawn. */
@Resource(name = "terrarium.TurnClock")
record Clock(long now, long tickets) {
    private static final Clock START = new Clock(0, 0);

    static Clock of(World world) {
        return world.findResource(Clock.class).orElse(START);
    }
}
