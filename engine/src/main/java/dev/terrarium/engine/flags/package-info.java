/** Reads and checks a game's flags, whether they come from a command line or from a page's address. */
@NullMarked
package dev.terrarium.engine.flags;

import org.jspecify.annotations.NullMarked;
