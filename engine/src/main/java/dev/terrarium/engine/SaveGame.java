package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/** Send this event to save the game once the tick is over. A replay does not save again. */
@Event(name = "terrarium.SaveGame")
public record SaveGame(String file) {}
