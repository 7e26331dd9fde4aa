package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/** Animates the entity's {@link Position}, or its {@link LocalTransform}'s offset if it has one. */
@Component(name = "terrarium.Slide")
public record Slide(Position from, Position to, Tween tween) {}
