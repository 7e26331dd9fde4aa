package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/** Scales what an entity draws along each of its own axes, on top of any {@link Scale}. A negative factor mirrors it. Children do not inherit it. */
@Component(name = "terrarium.Stretch")
public record Stretch(float x, float y) {}
