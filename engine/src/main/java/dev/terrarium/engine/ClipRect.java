package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/** Cuts off what an entity draws outside an upright rectangle of the world. It does not move with the entity. */
@Component(name = "terrarium.ClipRect")
public record ClipRect(Position centre, float width, float height) {}
