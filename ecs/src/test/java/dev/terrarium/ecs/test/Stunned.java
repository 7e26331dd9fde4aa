package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Storage;

@Component(storage = Storage.SPARSE)
record Stunned(int turns) {}
