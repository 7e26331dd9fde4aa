/** A game as a unit test: see {@link dev.terrarium.testing.TestGame}. */
@NullMarked
package dev.terrarium.testing;

import org.jspecify.annotations.NullMarked;
