package dev.terrarium.engine;

import dev.terrarium.ecs.Resource;

/**
 * Where the mouse is, in a game that has called {@link Game#usePointer}. Its buttons are {@link Key}s.
 *
 * @param inWorld the place under it, seen through the camera
 * @param onScreen its place as if there were no camera
 */
@Resource(name = "terrarium.Pointer")
public record Pointer(Position inWorld, Position onScreen) {}
