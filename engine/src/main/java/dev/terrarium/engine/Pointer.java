package dev.terrarium.engine;

import dev.terrarium.ecs.Resource;

/**
 * Where the mouse is, on a local side that has called {@link Local#usePointer}. Its buttons are {@link Key}s.
 *
 * <pre>{@code
 * @PerWorld
 * static void mark(Pointer pointer, Commands commands) {
 *     commands.spawn(pointer.inWorld(), Circle.filled(2, Color.WHITE), Fade.away(20));
 * }
 * }</pre>
 *
 * @param inWorld the place under it, seen through the camera
 * @param onScreen its place as if there were no camera
 */
@Resource(name = "terrarium.Pointer")
public record Pointer(Position inWorld, Position onScreen) {}
