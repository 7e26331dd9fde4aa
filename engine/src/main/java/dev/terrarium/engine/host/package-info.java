/** What runs a game against a clock and a display. It is exported only to Terrarium's own displays and launcher. */
@NullMarked
package dev.terrarium.engine.host;

import org.jspecify.annotations.NullMarked;
