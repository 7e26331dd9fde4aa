/** What follows from a change: stamps, indexes and hooks. Nothing here changes a world's structure. */
@NullMarked
package dev.terrarium.ecs.reaction;

import org.jspecify.annotations.NullMarked;
