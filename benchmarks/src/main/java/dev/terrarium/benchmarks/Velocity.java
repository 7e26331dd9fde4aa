package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Component;

@Component
record Velocity(float dx, float dy) {}
