@NullMarked
package dev.terrarium.benchmarks.scenes.units;

import org.jspecify.annotations.NullMarked;
