/** What a player has asked of their actor ahead of its turn. It is part of the state, and is not exported. */
@NullMarked
package dev.terrarium.engine.turns.waiting;

import org.jspecify.annotations.NullMarked;
