/** A sun, planets and moons. The orbits are worked out in one world and drawn in another. */
@NullMarked
package dev.terrarium.examples.orrery;

import org.jspecify.annotations.NullMarked;
