package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;

/** How an entity slows down on each axis, in units a second in each second. */
@Component(name = "terrarium.Friction")
public record Friction(float x, float y) {
    /** Refuses a friction that is negative or NaN. */
    public Friction {
        if (!(x >= 0 && y >= 0)) {
            throw new IllegalArgumentException("Friction is 0 or more, not " + x + " and " + y + ".");
        }
    }
}
