/** Starts a game from the command line: see {@link dev.terrarium.launcher.Launcher}. */
@NullMarked
package dev.terrarium.launcher;

import org.jspecify.annotations.NullMarked;
