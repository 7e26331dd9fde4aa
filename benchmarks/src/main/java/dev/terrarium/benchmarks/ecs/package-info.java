/** The same jobs for Terrarium and each peer. */
@NullMarked
package dev.terrarium.benchmarks.ecs;

import org.jspecify.annotations.NullMarked;
