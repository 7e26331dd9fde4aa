/**
 * What a game is written against. Start at {@link dev.terrarium.engine.Game}.
 *
 * <p>The origin is at the top left, x grows to the right and y grows downwards. One unit is one cell, which is twice as
 * tall as it is wide, and the cell in column c and row r is centred on the position (c, r).
 */
@NullMarked
package dev.terrarium.engine;

import org.jspecify.annotations.NullMarked;
