/** The ECS alone, driven from libGDX's own loop. */
@NullMarked
package dev.terrarium.libgdx;

import org.jspecify.annotations.NullMarked;
