/** Shows a game in the terminal that started it. */
@NullMarked
package dev.terrarium.terminal;

import org.jspecify.annotations.NullMarked;
