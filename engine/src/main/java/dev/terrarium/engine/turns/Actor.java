package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Component;

/**
 * Gives an entity turns, for as long as it has this and is not disabled.
 *
 * @param speed in percent: at 200 every action takes half the time
 */
@Component(name = "terrarium.Actor")
public record Actor(int speed) {
    /** An actor of speed 100. */
    public static final Actor NORMAL = new Actor(100);

    /** Refuses a speed below 1. */
    public Actor {
        if (speed < 1) {
            throw new IllegalArgumentException("An actor's speed is at least 1, not " + speed
                    + ". To stop it, remove its Actor or use Turns.delay.");
        }
    }

    long timeFor(int cost) {
        return Math.max(1, (cost * 100L + speed / 2) / speed);
    }
}
