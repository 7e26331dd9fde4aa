package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Component;

/** Marks an {@link Actor} whose turn waits for its player. */
@Component(name = "terrarium.Controlled")
public record Controlled() {}
