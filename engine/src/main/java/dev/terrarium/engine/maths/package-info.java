/**
 * The arithmetic behind {@code Maths}. It uses only operations that IEEE 754 defines exactly, so every platform gives the same
 * bits. Those bits are in games' hashes and replays, so not even the order of a sum may change.
 */
@NullMarked
package dev.terrarium.engine.maths;

import org.jspecify.annotations.NullMarked;
