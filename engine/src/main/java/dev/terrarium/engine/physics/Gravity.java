package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Resource;

/** How every {@link Body} speeds up, in units a second in each second. */
@Resource(name = "terrarium.Gravity")
public record Gravity(float x, float y) {}
