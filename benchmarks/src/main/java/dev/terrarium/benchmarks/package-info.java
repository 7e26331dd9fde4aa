/** The benchmarks. A test checks that the contenders of each do the same work. */
@NullMarked
package dev.terrarium.benchmarks;

import org.jspecify.annotations.NullMarked;
