/**
 * What a game is written against. Start at {@link dev.terrarium.engine.Game}.
 *
 * <p>The origin is at the top left, x grows to the right and y grows downwards, so a positive angle turns clockwise. On
 * a screen of cells one unit is one cell, which is twice as tall as it is wide, and the cell in column c and row r is
 * centred on the position (c, r). On a screen of pixels one unit is one square pixel, and the top left corner is (0, 0).
 */
@NullMarked
package dev.terrarium.engine;

import org.jspecify.annotations.NullMarked;
