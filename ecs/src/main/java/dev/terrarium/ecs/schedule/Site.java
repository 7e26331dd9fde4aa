package dev.terrarium.ecs.schedule;

import dev.terrarium.ecs.change.Deferral;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.OpenLoops;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Matches;

/** One world, as the systems that are tied to it need it. */
public record Site(
        WorldState state,
        Matches matches,
        Locks locks,
        Reactions reactions,
        OpenLoops openLoops,
        Deferral deferral,
        Diagnostics diagnostics,
        Front front) {}
