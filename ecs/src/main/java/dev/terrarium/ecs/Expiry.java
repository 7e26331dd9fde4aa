package dev.terrarium.ecs;

import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.SparseSet;
import java.util.OptionalInt;

/** Removes timed components when their time is up. */
final class Expiry {
    private final Core core;

    Expiry(Core core) {
        this.core = core;
    }

    static void requireDuration(int ticks) {
        if (ticks < 1) {
            throw new IllegalArgumentException("A timed component lasts at least 1 tick, not " + ticks + ".");
        }
    }

    void start(long entity, Column column, long ticks) {
        SparseSet expiries = column.requireExpiries();
        int row = expiries.contains(entity) ? expiries.rowOf(entity) : expiries.add(entity);
        lastTicks(expiries)[row] = core.state.time.tick() + ticks;
    }

    void cancel(long entity, Column column) {
        SparseSet expiries = column.expiries();
        if (expiries != null) {
            expiries.remove(entity);
        }
    }

    OptionalInt ticksLeft(long entity, Column column) {
        SparseSet expiries = column.expiries();
        if (expiries == null || !core.index.isAlive(entity) || !expiries.contains(entity)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of((int) Math.max(0, lastTicks(expiries)[expiries.rowOf(entity)] - core.state.time.tick()));
    }

    /** Ends a tick. Everything that is due goes before any hook's commands apply. */
    void removeDue() {
        long now = core.state.time.tick();
        for (Column column : core.store.columns().all()) {
            SparseSet expiries = column.expiries();
            // Backwards, because a removal fills its row from the end.
            for (int row = expiries == null ? -1 : expiries.size() - 1; expiries != null && row >= 0; row--) {
                if (lastTicks(expiries)[row] <= now) {
                    core.editor.detach(expiries.entities()[row], column);
                }
            }
        }
        core.reactions.settle();
    }

    private static long[] lastTicks(SparseSet expiries) {
        return (long[]) expiries.lanes().array(0);
    }
}
