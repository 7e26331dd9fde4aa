package dev.terrarium.ecs.change;

import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.OpenWatches;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.SystemWrites;
import dev.terrarium.ecs.reaction.WriteWatch;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Table;
import java.util.List;

/** Keeps a world's structure still during a loop, and afterwards finds what the loop wrote straight to the lanes. */
public final class Loops {
    private final WorldState state;
    private final Locks locks;
    private final Reactions reactions;
    private final OpenWatches openWatches;

    Loops(WorldState state, Locks locks, Reactions reactions, OpenWatches openWatches) {
        this.state = state;
        this.locks = locks;
        this.reactions = reactions;
        this.openWatches = openWatches;
    }

    public void run(Runnable loop) {
        locks.beginIteration();
        try {
            loop.run();
        } finally {
            if (locks.endIteration()) {
                reactions.settle();
            }
        }
    }

    /** Begins to watch rows whose lanes are about to be lent out. */
    public WriteWatch watch(Column column, Table table, int from, int to) {
        WriteWatch watch = new WriteWatch(column);
        watch.remember(table, from, to);
        openWatches.open(watch);
        return watch;
    }

    /** Ends the watches of those rows, and reports what they have seen. */
    public void report(List<WriteWatch> watches, Table table, int from, int to) {
        watches.forEach(openWatches::close);
        SystemWrites writes = new SystemWrites(null);
        writes.stamp = state.changeClock;
        for (int row = from; row < to; row++) {
            for (WriteWatch watch : watches) {
                watch.compare(table, row, writes);
            }
        }
        writes.report(reactions);
    }
}
