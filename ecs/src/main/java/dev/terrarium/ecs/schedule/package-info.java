/** Orders systems, ties them to a world, and runs them on one thread or several. */
@NullMarked
package dev.terrarium.ecs.schedule;

import org.jspecify.annotations.NullMarked;
