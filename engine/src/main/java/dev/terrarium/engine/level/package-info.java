/** Levels, and how they become entities. Start at {@link dev.terrarium.engine.level.Level}. */
@NullMarked
package dev.terrarium.engine.level;

import org.jspecify.annotations.NullMarked;
