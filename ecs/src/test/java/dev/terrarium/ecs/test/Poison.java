package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Storage;

@Component(storage = Storage.SPARSE, tracked = true)
record Poison(int strength) {}
