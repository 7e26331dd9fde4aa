package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/** A seat has been given up. The entities that have it as a component stay until the game despawns them. */
@Event(name = "terrarium.PlayerLeft")
public record PlayerLeft(Seat seat) {}
