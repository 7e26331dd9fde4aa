package dev.terrarium.engine;

/** Something that a player can push: a key, a mouse button, or a part of a gamepad. Actions are bound to these. */
public sealed interface Control permits Key, Gamepad {}
