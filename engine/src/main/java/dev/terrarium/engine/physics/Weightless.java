package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;

/** Keeps a {@link Body} from falling. */
@Component(name = "terrarium.Weightless")
public record Weightless() {}
