package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/** Send this event to end the game once the tick is over. */
@Event(name = "terrarium.Quit")
public record Quit() {}
