/** Analysers: they check the user's code and build models of it. */
@NullMarked
package dev.terrarium.processor.read;

import org.jspecify.annotations.NullMarked;
