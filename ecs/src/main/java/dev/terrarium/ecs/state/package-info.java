/** All that decides a world's future: what is hashed, copied into a snapshot and listed for a save. */
@NullMarked
package dev.terrarium.ecs.state;

import org.jspecify.annotations.NullMarked;
