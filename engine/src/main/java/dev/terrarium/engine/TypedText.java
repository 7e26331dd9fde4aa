package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/** On the local side: text as the player's layout made it, with dead keys applied and without shortcuts. */
@Event(name = "terrarium.TypedText")
public record TypedText(String text) {}
