/**
 * The entity-component system. Start at {@link dev.terrarium.ecs.World}, which holds the state, and {@link
 * dev.terrarium.ecs.Schedule}, which runs systems on it.
 */
@NullMarked
package dev.terrarium.ecs;

import org.jspecify.annotations.NullMarked;
