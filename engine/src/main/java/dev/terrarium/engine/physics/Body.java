package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;

/** Makes an entity fall, and makes its {@link Collider} rebound from other bodies and from what is {@link Solid}. */
@Component(name = "terrarium.Body")
public record Body() {}
