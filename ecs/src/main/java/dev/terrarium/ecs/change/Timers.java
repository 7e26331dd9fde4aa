package dev.terrarium.ecs.change;

import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Store;
import java.util.OptionalInt;

/** Removes timed components when their time is up. */
public final class Timers {
    interface Remover {
        void remove(long entity, Column column);
    }

    private final WorldState state;
    private final Store store;

    Timers(WorldState state) {
        this.state = state;
        this.store = state.store;
    }

    public static void requireDuration(int ticks) {
        if (ticks < 1) {
            throw new IllegalArgumentException("A timed component lasts at least 1 tick, not " + ticks + ".");
        }
    }

    void start(long entity, Column column, long ticks) {
        SparseSet expiries = column.requireExpiries();
        int row = expiries.contains(entity) ? expiries.rowOf(entity) : expiries.add(entity);
        lastTicks(expiries)[row] = state.tick() + ticks;
    }

    public OptionalInt ticksLeft(long entity, Column column) {
        SparseSet expiries = column.expiries();
        if (expiries == null || !store.index().isAlive(entity) || !expiries.contains(entity)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of((int) Math.max(0, lastTicks(expiries)[expiries.rowOf(entity)] - state.tick()));
    }

    /** Ends a tick. It leaves the settling to the caller, so all that is due goes before any hook's commands apply. */
    void removeDue(Remover remover) {
        long now = state.tick();
        for (Column column : store.columns().all()) {
            SparseSet expiries = column.expiries();
            // Backwards, because a removal fills its row from the end.
            for (int row = expiries == null ? -1 : expiries.size() - 1; expiries != null && row >= 0; row--) {
                if (lastTicks(expiries)[row] <= now) {
                    remover.remove(expiries.entities()[row], column);
                }
            }
        }
    }

    private static long[] lastTicks(SparseSet expiries) {
        return (long[]) expiries.lanes().array(0);
    }
}
