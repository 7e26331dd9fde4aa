package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.Promises;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.RelationIndex;
import dev.terrarium.ecs.state.WorldState;

/** Copies a world's state out and back in, and brings what is derived from it up to date. */
public final class Rewinder {
    private final WorldState state;
    private final Locks locks;
    private final Promises promises;
    private final RelationIndex relations;
    private final Reactions reactions;
    private final Diagnostics diagnostics;

    Rewinder(
            WorldState state,
            Locks locks,
            Promises promises,
            RelationIndex relations,
            Reactions reactions,
            Diagnostics diagnostics) {
        this.state = state;
        this.locks = locks;
        this.promises = promises;
        this.relations = relations;
        this.reactions = reactions;
        this.diagnostics = diagnostics;
    }

    public void capture(WorldState snapshot) {
        locks.requireAtRest("take a snapshot");
        snapshot.capture(state);
    }

    public void restore(WorldState snapshot) {
        locks.requireAtRest("restore");
        state.restore(snapshot);
        promises.clear();
        diagnostics.forgetDeaths();
        relations.rebuild();
        reactions.restored();
    }
}
