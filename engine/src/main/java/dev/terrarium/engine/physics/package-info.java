/** Motion and collisions for upright boxes and circles. Start at {@link dev.terrarium.engine.physics.Physics}. */
@NullMarked
package dev.terrarium.engine.physics;

import org.jspecify.annotations.NullMarked;
