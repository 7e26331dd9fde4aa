/** Files from other editors: see {@link dev.terrarium.levels.Levels} and {@link dev.terrarium.levels.Aseprite}. */
@NullMarked
package dev.terrarium.levels;

import org.jspecify.annotations.NullMarked;
