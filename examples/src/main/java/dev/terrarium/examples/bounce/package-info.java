/** Glyphs that bounce around a box. */
@NullMarked
package dev.terrarium.examples.bounce;

import org.jspecify.annotations.NullMarked;
