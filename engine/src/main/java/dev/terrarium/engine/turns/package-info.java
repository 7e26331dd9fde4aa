/** A queue of turns on one clock, with the animations that a turn-based game needs. */
@NullMarked
package dev.terrarium.engine.turns;

import org.jspecify.annotations.NullMarked;
