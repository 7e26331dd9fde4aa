package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;

/** An actor's place in the queue: when it is due, and a ticket that was drawn as it joined the line for that time. */
@Component(name = "terrarium.TurnPlace")
record Place(long due, long ticket, long owner) {
    /** False on a copy of an actor, which is a newcomer. The owner is kept as a number, because a copy remaps entities. */
    boolean belongsTo(Entity actor) {
        return owner == actor.bits();
    }
}
