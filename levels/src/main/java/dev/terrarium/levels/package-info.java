/** Level files from other editors: see {@link dev.terrarium.levels.Levels}. */
@NullMarked
package dev.terrarium.levels;

import org.jspecify.annotations.NullMarked;
