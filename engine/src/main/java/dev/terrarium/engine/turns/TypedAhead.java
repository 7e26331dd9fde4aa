package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Resource;
import dev.terrarium.engine.KeyPress;
import java.util.List;

/** Keys that came while the player could not act. */
@Resource(name = "terrarium.TypedAhead")
record TypedAhead(List<KeyPress> presses) {}
