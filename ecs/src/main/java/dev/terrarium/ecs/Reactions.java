package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EventLog;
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
final class Reactions {
    private record Slot(long entity, Column column) {}

    private final Core core;
    private final Map<Slot, Object> unannounced = new LinkedHashMap<>();
    private final Commands followUps;
    private final Failures failures = new Failures();
    private int hookDepth;
    private boolean unsettled;
    private boolean settling;

    Reactions(Core core) {
        this.core = core;
        this.followUps = new Commands(core);
    }

    boolean isSettled() {
        return !unsettled;
    }

    boolean isInHook() {
        return hookDepth > 0;
    }

    /** Stamps and indexes a new value. Hooks come apart from this, so that they find the whole entity ready. */
    void record(long entity, Column column) {
        if (column.isTracked()) {
            Lanes lanes = core.store.lanesOf(entity, column);
            int row = core.store.rowOf(entity, column);
            column.addedStamps(lanes)[row] = core.state.changeClock;
            column.changedStamps(lanes)[row] = core.state.changeClock;
        }
        core.relations.link(entity, column);
    }

    void fireAdded(long entity, Column column) {
        if (!unannounced.isEmpty()) {
            // The add hooks are about to see the newest value.
            unannounced.remove(new Slot(entity, column));
        }
        fire(core.hooks.of(column).added, entity, column);
    }

    void fireRemoving(long entity, Column column) {
        while (!unannounced.isEmpty() && unannounced.containsKey(new Slot(entity, column))) {
            announce(new Slot(entity, column));
        }
        fire(core.hooks.of(column).removed, entity, column);
    }

    /** Takes a value that is about to go out of the indexes, and tells the readers of removals. */
    void forget(long entity, Column column) {
        core.relations.unlink(entity, column);
        core.expiry.cancel(entity, column);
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
    void noteReplaced(Replacement change) {
        if (core.store.find(change.entity(), change.column()) != null) {
            core.relations.link(change.entity(), change.column());
            if (!core.hooks.of(change.column()).set.isEmpty()) {
                unannounced.putIfAbsent(new Slot(change.entity(), change.column()), change.before());
                unsettled = true;
            }
        }
    }

    private void announce(Slot slot) {
        Object before = Objects.requireNonNull(unannounced.remove(slot));
        Object after = core.store.read(slot.entity(), slot.column());
        if (!slot.column().isSame(before, after)) {
            for (Hooks.SetHook<Object> hook : core.hooks.of(slot.column()).set) {
                guard(slot.entity(), () -> hook.fire(Entity.fromBits(slot.entity()), before, after, followUps));
            }
        }
    }

    void restored() {
        for (Runnable hook : core.hooks.restored) {
            guard(Entity.NONE.bits(), hook);
        }
        settle();
    }

    private void fire(List<Hooks.Hook<Object>> hooks, long entity, Column column) {
        if (!hooks.isEmpty()) {
            Object value = core.store.read(entity, column);
            for (Hooks.Hook<Object> hook : hooks) {
                guard(entity, () -> hook.fire(Entity.fromBits(entity), value, followUps));
            }
        }
    }

    private void guard(long entity, Runnable hook) {
        int recorded = followUps.queue().size();
        unsettled = true;
        hookDepth++;
        followUps.setOpen(true);
        try {
            hook.run();
        } catch (RuntimeException | Error failure) {
            followUps.queue().discardFrom(recorded);
            core.diagnostics.blame(failure, entity);
            failures.add(failure);
        } finally {
            followUps.setOpen(--hookDepth > 0);
        }
    }

    void followUp(CommandQueue.Kind kind, long entity, Object operand) {
        followUps.queue().add(kind, entity, operand);
        unsettled = true;
    }

    /** Ends an operation: applies its follow-ups unless an iteration holds them back, and throws a hook's failure. */
    void settle() {
        if (unsettled && !isInHook()) {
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
        if (!core.isLocked()) {
            settling = true;
            core.promises.countOpenBuffers(1);
            try {
                followUps.queue().apply();
            } catch (RuntimeException | Error failure) {
                failures.add(failure);
            } finally {
                core.promises.countOpenBuffers(-1);
                settling = false;
                unsettled = false;
            }
        }
        failures.throwFirst();
    }
}
