package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/** Tells the main world, in the next tick, that a {@link SaveGame} or a {@link LoadGame} failed and changed nothing. */
@Event(name = "terrarium.FileFailed")
public record FileFailed(String message) {}
