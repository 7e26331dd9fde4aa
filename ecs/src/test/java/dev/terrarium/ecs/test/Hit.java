package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;

@Event
record Hit(Entity victim, int damage) {}
