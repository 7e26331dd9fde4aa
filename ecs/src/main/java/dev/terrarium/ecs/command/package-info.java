/** Changes that have been asked for and checked, and that wait to be applied. */
@NullMarked
package dev.terrarium.ecs.command;

import org.jspecify.annotations.NullMarked;
