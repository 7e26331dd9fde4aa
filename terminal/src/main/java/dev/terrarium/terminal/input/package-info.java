/** Turns what a terminal sends into a game's input. It does no input or output of its own. */
@NullMarked
package dev.terrarium.terminal.input;

import org.jspecify.annotations.NullMarked;
