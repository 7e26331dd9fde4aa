package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Default;

/** How fast an entity moves, in units a second. A game's own system applies it. */
@Component(name = "terrarium.Velocity")
public record Velocity(float dx, float dy) {
    /** At rest. */
    @Default
    public static final Velocity ZERO = new Velocity(0, 0);
}
