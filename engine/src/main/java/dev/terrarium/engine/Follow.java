package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.OnDespawn;
import dev.terrarium.ecs.Relation;

/**
 * Moves the entity's {@link Position} towards another's at the end of each tick, until that dies. It is meant for cameras, and does nothing to an entity that has a {@link LocalTransform}.
 *
 * @param share how much of the gap is closed in each tick: 1 keeps up exactly
 */
@Component(name = "terrarium.Follow")
public record Follow(@Relation(OnDespawn.REMOVE) Entity target, float share) {
    /** Refuses a share outside 0 to 1, with which the gap would grow. */
    public Follow {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException(
                    "A follower closes a share of the gap from 0 to 1 in each tick, not " + share + ".");
        }
    }
}
