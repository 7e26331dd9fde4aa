package dev.terrarium.ecs.state;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.EventLog;
import dev.terrarium.ecs.storage.Links;
import dev.terrarium.ecs.storage.Signature;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Table;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Fills an empty state from an image, and refuses one that no world could have had. A component is stored and tracked as
 * it is declared now, whatever it was when the image was made.
 */
public final class ImageReader {
    private final WorldState state;
    private final Store store;

    public ImageReader(WorldState state) {
        this.state = state;
        this.store = state.store;
    }

    public void read(WorldImage image) {
        state.clock = Clocks.checked(image.clock);
        state.random.resume(image.seed, image.randomState);
        require(image.changeClock > 0, "the change clock is " + image.changeClock + ", and it starts at 1");
        state.changeClock = image.changeClock;
        issueIds(image);
        image.entities.forEach(this::place);
        image.sparse.forEach(block -> block.components.forEach(
                (type, lanes) -> add(block.entities, store.columns().of(type), lanes)));
        link(image.parents);
        image.stamps.forEach((type, notes) -> stamp(store.columns().of(type), notes));
        image.timers.forEach((type, notes) -> time(store.columns().of(type), notes));
        image.resources.forEach((type, value) -> state.resources.of(type).set(value));
        image.events.forEach(this::readEvents);
        image.removals.forEach((type, log) -> {
            EventLog removals = store.columns().of(type).removals();
            if (removals != null) {
                removals.load(
                        log,
                        "removals of " + type,
                        /* mayHaveGrown= */ false,
                        (value, row) -> ((long[]) removals.lanes().array(0))[row] = (Long) value);
            }
        });
        image.systems.forEach((name, saved) -> {
            SystemMemory memory = state.memoryOf(name);
            memory.disabled = saved.disabled();
            memory.started = saved.started();
            memory.inState = saved.inState();
            memory.changesRead = saved.changesRead();
        });
    }

    /** Each index up to the highest is listed once, so no number in a file can ask for more memory than the file holds. */
    private void issueIds(WorldImage image) {
        int count = image.freeIds.length
                + image.entities.stream()
                        .mapToInt(block -> block.entities.length)
                        .sum();
        BitSet seen = new BitSet(count);
        claim(image.freeIds, count, seen);
        image.entities.forEach(block -> claim(block.entities, count, seen));
        store.index().issue(count, image.freeIds);
    }

    private static void claim(long[] ids, int count, BitSet seen) {
        for (long id : ids) {
            int index = EntityIndex.indexOf(id);
            if (index < 0 || index >= count) {
                throw contradiction(id, "has an index beyond the " + count + " live and free ids that are listed");
            }
            if (seen.get(index)) {
                throw contradiction(id, "has an index that is listed twice");
            }
            seen.set(index);
        }
    }

    private void place(WorldImage.Block block) {
        Table table = store.tables()
                .of(new Signature(block.components.keySet().stream()
                        .map(store.columns()::of)
                        .toArray(Column[]::new)));
        int first = table.size();
        table.makeRoomFor(block.entities.length);
        for (long entity : block.entities) {
            if (EntityIndex.generationOf(entity) == 0) {
                throw contradiction(entity, "has the generation 0, which is never alive");
            }
            store.place(entity, table);
        }
        block.components.forEach((type, lanes) -> {
            Column column = store.columns().of(type);
            if (column.sparse() == null) {
                lanes.copyRows(0, table.lanes(column), first, block.entities.length);
                stampAsNew(column, table.lanes(column), first, table.size());
            } else {
                add(block.entities, column, lanes);
            }
        });
    }

    private void add(long[] entities, Column column, Lanes lanes) {
        for (int i = 0; i < entities.length; i++) {
            requireAlive(entities[i], column);
            if (store.find(entities[i], column) != null) {
                throw contradiction(entities[i], "has " + column + " twice");
            }
            store.add(entities[i], column, column.read(lanes, i));
            int row = store.rowOf(entities[i], column);
            stampAsNew(column, store.lanesOf(entities[i], column), row, row + 1);
        }
    }

    private void stampAsNew(Column column, Lanes lanes, int from, int to) {
        if (column.isTracked()) {
            Arrays.fill(column.addedStamps(lanes), from, to, state.changeClock);
            Arrays.fill(column.changedStamps(lanes), from, to, state.changeClock);
        }
    }

    private void link(WorldImage.Notes parents) {
        for (int i = 0; i < parents.entities.length; i++) {
            requireAlive(parents.entities[i], "a parent");
            requireAlive(parents.values[0][i], "a child");
            int child = EntityIndex.indexOf(parents.entities[i]);
            int parent = EntityIndex.indexOf(parents.values[0][i]);
            if (state.hierarchy.parent(child) != Links.NONE) {
                throw contradiction(parents.entities[i], "has two parents");
            }
            if (state.hierarchy.isInTree(parent, child)) {
                throw contradiction(parents.entities[i], "is its own ancestor");
            }
            state.hierarchy.attach(child, parent, Links.NONE);
        }
    }

    // A migration may have taken the component from some entities, so a stamp or a timer with no value is let go.
    private void stamp(Column column, WorldImage.Notes stamps) {
        for (int i = 0; column.isTracked() && i < stamps.entities.length; i++) {
            Lanes lanes = store.find(stamps.entities[i], column);
            if (lanes != null) {
                int row = store.rowOf(stamps.entities[i], column);
                column.addedStamps(lanes)[row] = stamps.values[0][i];
                column.changedStamps(lanes)[row] = stamps.values[1][i];
            }
        }
    }

    private void time(Column column, WorldImage.Notes timers) {
        SparseSet expiries = column.requireExpiries();
        for (int i = 0; i < timers.entities.length; i++) {
            if (store.find(timers.entities[i], column) != null) {
                if (expiries.contains(timers.entities[i])) {
                    throw contradiction(timers.entities[i], "has two timers on " + column);
                }
                int row = expiries.add(timers.entities[i]);
                ((long[]) expiries.lanes().array(0))[row] = timers.values[0][i];
            }
        }
    }

    private <T> void readEvents(RecordType<T> type, WorldImage.Log saved) {
        EventLog log = state.events.of(type);
        log.load(
                saved,
                type + " events",
                /* mayHaveGrown= */ true,
                (value, row) -> type.write(log.lanes(), row, type.admit(value)));
    }

    private void requireAlive(long entity, Object possession) {
        if (!store.index().isAlive(entity)) {
            throw contradiction(entity, "has " + possession + ", but is not among the live entities");
        }
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }

    private static IllegalArgumentException contradiction(long entity, String problem) {
        return new IllegalArgumentException(EntityIndex.describe(entity) + " " + problem);
    }
}
