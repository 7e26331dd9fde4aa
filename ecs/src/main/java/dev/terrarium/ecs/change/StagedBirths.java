package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.Batch;
import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.command.Layout;
import dev.terrarium.ecs.command.Promises;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Store;
import java.util.ArrayList;
import java.util.List;

/**
 * Applies the spawns that wait in batches. Ids were given out when they were commanded, so where nothing reacts, all that matters is
 * the order of rows within each table. A run of spawns of several kinds in turn is therefore copied kind by kind.
 */
final class StagedBirths {
    /** Up to this many rows, copying them singly is quicker than an array copy for each lane. */
    private static final int FEW = 2;

    private final Store store;
    private final Locks locks;
    private final Promises promises;
    private final Reactions reactions;
    private final List<Batch> run = new ArrayList<>();

    StagedBirths(Store store, Locks locks, Promises promises, Reactions reactions) {
        this.store = store;
        this.locks = locks;
        this.promises = promises;
        this.reactions = reactions;
    }

    /** Finds the run of spawns that nothing reacts to, from a position on, and returns its end. It may be empty. */
    int gather(CommandQueue queue, int first) {
        run.clear();
        int end = first;
        if (locks.isQuiet() && !promises.isAnySpawnAwaited()) {
            for (; end < queue.size() && queue.kind(end) == CommandQueue.Kind.SPAWN_STAGED; end++) {
                Batch batch = queue.batch(end);
                if (batch.gathered == 0 && !join(batch)) {
                    break;
                }
                batch.gathered++;
            }
        }
        return end;
    }

    private boolean join(Batch batch) {
        for (int i = 0; i < run.size(); i++) {
            if (run.get(i).layout().signature().equals(batch.layout().signature())) {
                return false;
            }
        }
        return batch.layout().isDirect() && run.add(batch);
    }

    /** Spawns the run that has been gathered, or if that is empty, the one entity at the position. */
    void spawn(CommandQueue queue, int position) {
        if (run.isEmpty()) {
            spawnOne(queue.batch(position));
        }
        for (int i = 0; i < run.size(); i++) {
            Batch batch = run.get(i);
            int count = batch.gathered;
            batch.gathered = 0;
            spawnAll(batch, batch.take(count), count);
        }
    }

    private void spawnAll(Batch batch, int from, int count) {
        int first = store.placeAll(batch.layout().table(), batch.entities(), from, count);
        Lanes[] target = batch.layout().lanes();
        for (int member = 0; member < target.length; member++) {
            if (count > FEW) {
                batch.lanes(member).copyRows(from, target[member], first, count);
            } else {
                for (int i = 0; i < count; i++) {
                    batch.lanes(member).copyRow(from + i, target[member], first + i);
                }
            }
        }
    }

    private void spawnOne(Batch batch) {
        int from = batch.take(1);
        long entity = batch.entities()[from];
        Layout layout = batch.layout();
        promises.endReservation(entity).forEach(Runnable::run);
        int row = store.place(entity, layout.table());
        Column[] columns = layout.columns();
        for (int member = 0; member < columns.length; member++) {
            SparseSet sparse = columns[member].sparse();
            batch.lanes(member).copyRow(from, layout.lanes()[member], sparse == null ? row : sparse.add(entity));
        }
        reactions.announceAdded(entity, columns);
        reactions.settle();
    }
}
