package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/** Animates the entity's {@link Scale}, or its {@link LocalTransform}'s scale if it has one. */
@Component(name = "terrarium.Grow")
public record Grow(float from, float to, Tween tween) {}
