/** Turns frames into the bytes that bring a terminal's screen up to date. It does no input or output of its own. */
@NullMarked
package dev.terrarium.terminal.output;

import org.jspecify.annotations.NullMarked;
