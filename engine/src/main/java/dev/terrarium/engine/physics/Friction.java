package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;

/** How an entity slows down on each axis, in units a second in each second. */
@Component(name = "terrarium.Friction")
public record Friction(float x, float y) {}
