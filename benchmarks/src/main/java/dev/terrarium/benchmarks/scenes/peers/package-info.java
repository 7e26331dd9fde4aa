@NullMarked
package dev.terrarium.benchmarks.scenes.peers;

import org.jspecify.annotations.NullMarked;
