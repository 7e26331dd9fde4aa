package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/** A seat has been taken. Those that are taken from the start are announced in the first tick. */
@Event(name = "terrarium.PlayerJoined")
public record PlayerJoined(Seat seat) {}
