package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Component;

@Component
record Velocity(float dx, float dy) {}
