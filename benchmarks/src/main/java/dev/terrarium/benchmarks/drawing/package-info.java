/** Drawing, against Artemis with libGDX. */
@NullMarked
package dev.terrarium.benchmarks.drawing;

import org.jspecify.annotations.NullMarked;
