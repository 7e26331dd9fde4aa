/** Shows a game in a window, or writes it to a PNG file through the same painter. */
@NullMarked
package dev.terrarium.desktop.window;

import org.jspecify.annotations.NullMarked;
