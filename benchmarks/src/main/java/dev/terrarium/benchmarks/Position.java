package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Component;

@Component
record Position(float x, float y) {}
