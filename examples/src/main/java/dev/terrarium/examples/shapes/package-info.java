/** Boxes and circles that drift across a field and wrap round at its edges. */
@NullMarked
package dev.terrarium.examples.shapes;

import org.jspecify.annotations.NullMarked;
