/** Changes a world's structure: spawning, despawning, setting, removing and parenting. */
@NullMarked
package dev.terrarium.ecs.change;

import org.jspecify.annotations.NullMarked;
