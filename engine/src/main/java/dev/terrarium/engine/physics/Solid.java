package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;

/** Makes a {@link Collider} a wall, which stops bodies and is never moved by them. */
@Component(name = "terrarium.Solid")
public record Solid() {}
