/** Runs a game against a clock: the one chain of input, recording, rewind and checks. It is exported only to Terrarium's own hosts. */
@NullMarked
package dev.terrarium.engine.run;

import org.jspecify.annotations.NullMarked;
