/** Shove a survivor to the safe zone before the zombies get them all. */
@NullMarked
package dev.terrarium.examples.zombies;

import org.jspecify.annotations.NullMarked;
