package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;

/** An entity's highest speed on each axis. */
@Component(name = "terrarium.SpeedLimit")
public record SpeedLimit(float x, float y) {}
