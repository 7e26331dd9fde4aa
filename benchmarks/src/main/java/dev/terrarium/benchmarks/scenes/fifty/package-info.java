@NullMarked
package dev.terrarium.benchmarks.scenes.fifty;

import org.jspecify.annotations.NullMarked;
