package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/** How much an entity hides what lies below it: 0 is invisible, and 1 is as if it had no such component. */
@Component(name = "terrarium.Opacity")
public record Opacity(float value) {}
