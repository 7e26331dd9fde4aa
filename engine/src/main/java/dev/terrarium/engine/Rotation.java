package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/** How far an entity is turned, clockwise. It turns the entity's children and its {@link Line}. */
@Component(name = "terrarium.Rotation")
public record Rotation(float radians) {}
