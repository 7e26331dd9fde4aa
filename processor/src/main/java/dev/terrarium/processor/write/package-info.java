/** Writers: they turn models into source. */
@NullMarked
package dev.terrarium.processor.write;

import org.jspecify.annotations.NullMarked;
