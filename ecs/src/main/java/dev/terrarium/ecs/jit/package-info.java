/** Steers the JVM's compiler. It changes how fast a system runs, and never what it does. */
@NullMarked
package dev.terrarium.ecs.jit;

import org.jspecify.annotations.NullMarked;
