package dev.terrarium.ecs.change;

import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.OpenLoops;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.SystemWrites;
import dev.terrarium.ecs.reaction.WriteWatch;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Table;
import dev.terrarium.ecs.storage.ValueIndex;
import java.util.ArrayList;
import java.util.List;

/** Keeps a world's structure still during a loop, and afterwards finds what the loop wrote straight to the lanes. */
public final class Loops {
    private final WorldState state;
    private final Locks locks;
    private final Reactions reactions;
    private final OpenLoops openLoops;

    Loops(WorldState state, Locks locks, Reactions reactions, OpenLoops openLoops) {
        this.state = state;
        this.locks = locks;
        this.reactions = reactions;
        this.openLoops = openLoops;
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

    /** The entities whose component has this value now, in order of index, disabled ones included. */
    public long[] holdersOf(Object value) {
        Column column = state.store.columns().of(value.getClass());
        ValueIndex values = column.requireValues(state.store);
        openLoops.catchUp(column);
        return values.holdersOf(value);
    }

    public Loan lend(Table table, int from, int to) {
        return new Loan(table, from, to);
    }

    /** A run of rows, some of whose lanes the caller may write until it ends the loan. */
    public final class Loan {
        private final Table table;
        private final int from;
        private final int to;
        private final List<Column> lent = new ArrayList<>();
        private final List<WriteWatch> watches = new ArrayList<>();

        private Loan(Table table, int from, int to) {
            this.table = table;
            this.from = from;
            this.to = to;
        }

        public void include(Column column) {
            if (!lent.contains(column)) {
                lent.add(column);
                if (column.isWatched()) {
                    WriteWatch watch = new WriteWatch(column);
                    watch.remember(table, from, to);
                    watches.add(watch);
                    openLoops.open(watch);
                }
                openLoops.lend(this, column, table, from, to);
            }
        }

        /** Reports what has been written. */
        public void end() {
            openLoops.takeBack(this);
            watches.forEach(openLoops::close);
            SystemWrites writes = new SystemWrites(null);
            writes.stamp = state.changeClock;
            for (int row = from; !watches.isEmpty() && row < to; row++) {
                for (WriteWatch watch : watches) {
                    watch.compare(table, row, writes);
                }
            }
            writes.report(reactions);
        }
    }
}
