/** Files that hold state: see {@link dev.terrarium.save.Saves} and {@link dev.terrarium.save.SceneFile}. */
@NullMarked
package dev.terrarium.save;

import org.jspecify.annotations.NullMarked;
