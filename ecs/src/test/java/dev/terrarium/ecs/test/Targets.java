package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.OnDespawn;
import dev.terrarium.ecs.Relation;

@Component
record Targets(@Relation(OnDespawn.REMOVE) Entity target) {}
