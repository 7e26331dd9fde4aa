package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/** Send this event to go on from a save once the tick is over. A recording then holds that save. */
@Event(name = "terrarium.LoadGame")
public record LoadGame(String file) {}
