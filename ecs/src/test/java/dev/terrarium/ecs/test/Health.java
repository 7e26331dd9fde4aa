package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Component;

@Component(tracked = true)
record Health(int points) {}
