package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;

/** An entity's highest speed on each axis. */
@Component(name = "terrarium.SpeedLimit")
public record SpeedLimit(float x, float y) {
    /** Refuses a limit that is negative or NaN. */
    public SpeedLimit {
        if (!(x >= 0 && y >= 0)) {
            throw new IllegalArgumentException("A speed limit is 0 or more, not " + x + " and " + y + ".");
        }
    }
}
