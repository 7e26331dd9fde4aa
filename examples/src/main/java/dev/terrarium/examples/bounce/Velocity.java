package dev.terrarium.examples.bounce;

import dev.terrarium.ecs.Component;

/** In cells a second. */
@Component
record Velocity(float dx, float dy) {}
