package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/** How much an entity's shapes, pictures and children are enlarged. */
@Component(name = "terrarium.Scale")
public record Scale(float factor) {}
