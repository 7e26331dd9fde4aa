/** The window of SDL 3, with OpenGL 3.3. */
@NullMarked
package dev.terrarium.gpu;

import org.jspecify.annotations.NullMarked;
