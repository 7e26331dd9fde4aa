package dev.terrarium.ecs.command;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.Nursery;
import java.util.Arrays;

/**
 * The waiting spawns of one layout in one queue. Their values wait in lanes, so that the records are free to vanish, and a run of
 * them goes into its table a lane at a time.
 */
public final class Batch implements Nursery {
    private final CommandQueue queue;
    private final Layout layout;
    private final long code;
    private final Lanes[] lanes;
    private long[] entities = new long[0];
    private int size;
    private int played;

    /** The size at which a spawn has more to do: 0 while the queue has yet to hear of this batch, and then its capacity. */
    private int limit;

    /** How many of its spawns are in the run that is being gathered. */
    public int gathered;

    Batch(CommandQueue queue, Layout layout, long code) {
        this.code = code;
        this.queue = queue;
        this.layout = layout;
        this.lanes = Arrays.stream(layout.columns())
                .map(column -> new Lanes(column.type().lanes()))
                .toArray(Lanes[]::new);
    }

    public Layout layout() {
        return layout;
    }

    /** Reserves an id for these values, and returns it. */
    long stage(Object[] parts) {
        makeRoom();
        layout.write(parts, lanes, size);
        return commit();
    }

    @Override
    public boolean isDirect() {
        return queue.isOpen();
    }

    @Override
    public boolean isInlined() {
        return queue.isInlined();
    }

    @Override
    public long add() {
        makeRoom();
        return commit();
    }

    private void makeRoom() {
        if (size == limit) {
            extendLimit();
        }
    }

    // It is kept out of the way, since the JIT inlines a spawner only while the whole of it is small.
    private void extendLimit() {
        if (size == entities.length) {
            resize(Math.max(8, 2 * size));
        }
        if (limit == 0) {
            queue.enlist(this);
        }
        limit = entities.length;
    }

    private void resize(int capacity) {
        for (Lanes each : lanes) {
            each.resize(capacity, size);
        }
        entities = Arrays.copyOf(entities, capacity);
    }

    private long commit() {
        long entity = queue.addStaged(code);
        entities[size++] = entity;
        return entity;
    }

    @Override
    public int lastRow() {
        return size - 1;
    }

    @Override
    public Lanes lanes(int member) {
        return lanes[member];
    }

    @Override
    public long spawn(Object bundle) {
        queue.requireOpen();
        return queue.spawn(new Recipe().add(bundle));
    }

    /** Only the rows that {@link #take} has given count. */
    public long[] entities() {
        return entities;
    }

    /** Uses up the next so many spawns, and returns the row of the first. */
    public int take(int count) {
        played += count;
        return played - count;
    }

    void dropLast() {
        size--;
        for (Lanes each : lanes) {
            each.vacate(size, size + 1);
        }
    }

    void clear() {
        for (Lanes each : lanes) {
            each.vacate(0, size);
        }
        size = 0;
        played = 0;
        limit = 0;
        if (entities.length > CommandQueue.MOST_KEPT) {
            resize(0);
        }
    }
}
