/** Cells, directions, sight and paths, for games on a square grid. */
@NullMarked
package dev.terrarium.engine.grid;

import org.jspecify.annotations.NullMarked;
