package dev.terrarium.ecs.reaction;

import dev.terrarium.ecs.command.Failures;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.EventLog;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.ValueIndex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Does what follows from a component being added, replaced or removed: stamps, indexes and hooks.
 *
 * <p>Nothing here changes the world's structure. What hooks and relation rules ask for goes into one queue, which
 * {@link #settle} drains when the operation is complete. So hooks never see half an operation, and a chain of
 * consequences is a loop and not a recursion.
 *
 * <p>A replaced value waits in a second queue, under the value that set hooks last heard of. A hook that replaces a
 * value therefore never overtakes the notice that other hooks are still to get.
 */
public final class Reactions {
    private record Slot(long entity, Column column) {}

    private final WorldState state;
    private final Store store;
    private final Locks locks;
    private final HookLists hooks;
    private final RelationIndex relations;
    private final Diagnostics diagnostics;
    private final Map<Slot, Object> unannounced = new LinkedHashMap<>();
    private final FollowUps followUps;
    private final Failures failures = new Failures();

    private boolean settling;

    public Reactions(
            WorldState state,
            Locks locks,
            HookLists hooks,
            RelationIndex relations,
            FollowUps followUps,
            Diagnostics diagnostics) {
        this.state = state;
        this.store = state.store;
        this.locks = locks;
        this.hooks = hooks;
        this.relations = relations;
        this.followUps = followUps;
        this.diagnostics = diagnostics;
    }

    /** Stamps and indexes a new value. Hooks come apart from this, so that they find the whole entity ready. */
    public void record(long entity, Column column) {
        if (column.isTracked()) {
            Lanes lanes = store.lanesOf(entity, column);
            int row = store.rowOf(entity, column);
            column.addedStamps(lanes)[row] = state.changeClock;
            column.changedStamps(lanes)[row] = state.changeClock;
        }
        relations.link(entity, column);
        refile(entity, column);
    }

    /** Keeps the index of values, if there is one, in step with a value that has been written. */
    public static void refile(long entity, Column column) {
        ValueIndex values = column.values();
        if (values != null) {
            values.refile(entity);
        }
    }

    /** Records all of an entity's new values, and then fires their hooks. */
    public void announceAdded(long entity, Column[] added) {
        boolean observed = false;
        for (Column column : added) {
            if (column.isObserved()) {
                record(entity, column);
                observed = true;
            }
        }
        for (int i = 0; observed && i < added.length; i++) {
            fireAdded(entity, added[i]);
        }
    }

    public void fireAdded(long entity, Column column) {
        if (!unannounced.isEmpty()) {
            // The add hooks are about to see the newest value.
            unannounced.remove(new Slot(entity, column));
        }
        fire(hooks.of(column).added, entity, column);
    }

    public void fireRemoving(long entity, Column column) {
        while (!unannounced.isEmpty() && unannounced.containsKey(new Slot(entity, column))) {
            announce(new Slot(entity, column));
        }
        fire(hooks.of(column).removed, entity, column);
    }

    /** Takes a value that is about to go out of the indexes, and tells the readers of removals. */
    public void forget(long entity, Column column) {
        relations.unlink(entity, column);
        ValueIndex values = column.values();
        if (values != null) {
            values.remove(entity);
        }
        SparseSet expiries = column.expiries();
        if (expiries != null) {
            expiries.remove(entity);
        }
        if (!unannounced.isEmpty()) {
            unannounced.remove(new Slot(entity, column));
        }
        EventLog removals = column.removals();
        if (removals != null) {
            if (removals.hasReaders()) {
                logRemoval(removals, entity);
            }
            for (int i = 0; i < removals.taps().size(); i++) {
                logRemoval(removals.taps().get(i), entity);
            }
        }
    }

    private static void logRemoval(EventLog log, long entity) {
        int row = log.append();
        ((long[]) log.lanes().array(0))[row] = entity;
    }

    /** Indexes a value that has been replaced and stamped. Set hooks hear of it when the operation settles. */
    public void noteReplaced(Replacement change) {
        if (store.find(change.entity(), change.column()) != null) {
            relations.link(change.entity(), change.column());
            refile(change.entity(), change.column());
            if (!hooks.of(change.column()).set.isEmpty()) {
                unannounced.putIfAbsent(new Slot(change.entity(), change.column()), change.before());
                locks.unsettled = true;
            }
        }
    }

    private void announce(Slot slot) {
        Object before = Objects.requireNonNull(unannounced.remove(slot));
        Object after = store.read(slot.entity(), slot.column());
        if (!slot.column().isSame(before, after)) {
            for (HookLists.SetHook hook : hooks.of(slot.column()).set) {
                guard(slot.entity(), () -> hook.fire(slot.entity(), before, after));
            }
        }
    }

    public void restored() {
        for (Runnable hook : hooks.restored) {
            guard(EntityIndex.NONE, hook);
        }
        settle();
    }

    private void fire(List<HookLists.Hook> hooks, long entity, Column column) {
        if (!hooks.isEmpty()) {
            Object value = store.read(entity, column);
            for (HookLists.Hook hook : hooks) {
                guard(entity, () -> hook.fire(entity, value));
            }
        }
    }

    private void guard(long entity, Runnable hook) {
        int recorded = followUps.queue().size();
        locks.unsettled = true;
        locks.hookDepth++;
        followUps.queue().setOpen(true);
        try {
            hook.run();
        } catch (RuntimeException | Error failure) {
            followUps.discardFrom(recorded);
            diagnostics.blame(failure, entity);
            failures.add(failure);
        } finally {
            followUps.queue().setOpen(--locks.hookDepth > 0);
        }
    }

    /** Ends an operation: applies its follow-ups unless an iteration holds them back, and throws a hook's failure. */
    public void settle() {
        if (locks.unsettled && locks.hookDepth == 0) {
            catchUp();
        }
    }

    private void catchUp() {
        while (!unannounced.isEmpty()) {
            announce(unannounced.keySet().iterator().next());
        }
        if (settling) {
            return;
        }
        if (!locks.isLocked()) {
            settling = true;
            locks.countOpenBuffers(1);
            try {
                followUps.play();
            } catch (RuntimeException | Error failure) {
                failures.add(failure);
            } finally {
                locks.countOpenBuffers(-1);
                settling = false;
                locks.unsettled = false;
            }
        }
        failures.throwFirst();
    }
}
