/** Runs the whole suite, and writes its page. */
@NullMarked
package dev.terrarium.benchmarks.report;

import org.jspecify.annotations.NullMarked;
