/** Turns any text into glyphs that each fill one cell or two. */
@NullMarked
package dev.terrarium.engine.text;

import org.jspecify.annotations.NullMarked;
