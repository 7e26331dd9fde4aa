package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Component;

/** An actor's place in the queue: when it is due, and a ticket that was drawn as it joined the line for that time. */
@Component(name = "terrarium.TurnPlace")
record Place(long due, long ticket) {}
