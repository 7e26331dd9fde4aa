/** The inspector that F1 opens. It is for Terrarium's own hosts. */
@NullMarked
package dev.terrarium.engine.inspect;

import org.jspecify.annotations.NullMarked;
