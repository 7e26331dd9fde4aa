/**
 * The draw list, and the two ways to show it: as cells and as pixels. It knows nothing of worlds, and is exported only to
 * Terrarium's own displays. Lengths are in screen pixels, of which a cell is 6 by 12.
 */
@NullMarked
package dev.terrarium.engine.render;

import org.jspecify.annotations.NullMarked;
