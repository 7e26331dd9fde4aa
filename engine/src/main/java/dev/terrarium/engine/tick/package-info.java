/** Runs the worlds of a simulation, and lets their events cross to the local side. */
@NullMarked
package dev.terrarium.engine.tick;

import org.jspecify.annotations.NullMarked;
