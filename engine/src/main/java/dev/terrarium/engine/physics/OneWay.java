package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;

/** Makes a {@link Solid} a platform, which stops only what has a {@link Footing} and comes down on it from above. */
@Component(name = "terrarium.OneWay")
public record OneWay() {}
