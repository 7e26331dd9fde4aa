/** Turns a game into a draw list: the view, the pen and the painters in order. It knows none of the components. */
@NullMarked
package dev.terrarium.engine.draw;

import org.jspecify.annotations.NullMarked;
