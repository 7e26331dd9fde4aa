@NullMarked
package dev.terrarium.benchmarks.scenes.shots;

import org.jspecify.annotations.NullMarked;
