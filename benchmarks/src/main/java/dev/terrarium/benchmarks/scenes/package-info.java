@NullMarked
package dev.terrarium.benchmarks.scenes;

import org.jspecify.annotations.NullMarked;
