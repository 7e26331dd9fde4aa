/** The GPU renderer, written once for OpenGL 3.3 and WebGL 2. */
@NullMarked
package dev.terrarium.engine.gl;

import org.jspecify.annotations.NullMarked;
