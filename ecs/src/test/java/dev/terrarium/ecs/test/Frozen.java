package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Component;

@Component
record Frozen() {}
