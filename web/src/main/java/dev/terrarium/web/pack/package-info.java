/** The file in which a game's assets reach the browser. The build writes it and the page reads it. */
@NullMarked
package dev.terrarium.web.pack;

import org.jspecify.annotations.NullMarked;
