/** Mixes a game's sounds, and plays them if there is a device. */
@NullMarked
package dev.terrarium.desktop.audio;

import org.jspecify.annotations.NullMarked;
