/** Gathers what displays report, and maps it to the actions of each player. Keys are their codes here. */
@NullMarked
package dev.terrarium.engine.input;

import org.jspecify.annotations.NullMarked;
