/** Puts a state into words: errors that name entities, differences between states, and typed values. */
@NullMarked
package dev.terrarium.ecs.inspect;

import org.jspecify.annotations.NullMarked;
