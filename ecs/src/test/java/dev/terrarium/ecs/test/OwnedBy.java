package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.OnDespawn;
import dev.terrarium.ecs.Relation;
import dev.terrarium.ecs.Storage;

@Component(storage = Storage.SPARSE)
record OwnedBy(@Relation(OnDespawn.DESPAWN) Entity owner) {}
