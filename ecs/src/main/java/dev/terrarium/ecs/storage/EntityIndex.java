package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Hashing;
import java.util.Arrays;

/**
 * Maps an entity's index to its generation, table and row, in one flat array, and hands out ids.
 *
 * <p>A dead slot has table 0, and its row links it into the free list. Reserving an id writes nothing to the array, so
 * one system can reserve ids while others look entities up on other threads.
 */
public final class EntityIndex {
    /** The most entities that a world can hold. */
    public static final int LIMIT = 500_000_000;

    /** A handle that is never alive. */
    public static final long NONE = 0;

    private static final int STRIDE = 3;
    private static final int TABLE = 1;
    private static final int ROW = 2;
    private static final int NO_SLOT = -1;

    private int[] slots = new int[0];
    private int capacity;
    private int issued;
    private int firstFree = NO_SLOT;
    private int alive;

    public static long handle(int index, int generation) {
        return (long) generation << 32 | (index & 0xFFFF_FFFFL);
    }

    public static int indexOf(long entity) {
        return (int) entity;
    }

    public static int generationOf(long entity) {
        return (int) (entity >>> 32);
    }

    /** A handle as messages show it. */
    public static String describe(long entity) {
        return entity == NONE
                ? "Entity[none]"
                : "Entity[" + indexOf(entity) + "v" + Integer.toUnsignedLong(generationOf(entity)) + "]";
    }

    public int aliveCount() {
        return alive;
    }

    /** One more than the highest index in use. */
    public int extent() {
        return Math.min(issued, capacity);
    }

    /** The id of the entity's table, or 0 if it is not alive. */
    public int tableOf(long entity) {
        int index = indexOf(entity);
        if (index < 0 || index >= capacity || slots[index * STRIDE] != generationOf(entity)) {
            return 0;
        }
        return slots[index * STRIDE + TABLE];
    }

    public boolean isAlive(long entity) {
        return tableOf(entity) != 0;
    }

    public int rowOf(long entity) {
        return slots[indexOf(entity) * STRIDE + ROW];
    }

    /** The handle that an index has now. */
    public long handleAt(int index) {
        return handle(index, index < capacity ? slots[index * STRIDE] : 0);
    }

    public long[] handlesAt(int[] indices) {
        long[] handles = new long[indices.length];
        Arrays.setAll(handles, i -> handleAt(indices[i]));
        return handles;
    }

    /** Takes an id, which is not alive until it is placed. */
    public long reserve() {
        if (firstFree == NO_SLOT) {
            requireRoomFor(1);
            return handle(issued++, 1);
        }
        int index = firstFree;
        firstFree = slots[index * STRIDE + ROW];
        return handleAt(index);
    }

    public void requireRoomFor(int count) {
        if (count > LIMIT - issued) {
            throw new IllegalStateException("A world holds at most " + LIMIT + " entities.");
        }
    }

    /** Brings a reserved id to life. */
    public void place(long entity, int table, int row) {
        cover(indexOf(entity));
        slots[indexOf(entity) * STRIDE] = generationOf(entity);
        move(entity, table, row);
        alive++;
    }

    public void move(long entity, int table, int row) {
        int slot = indexOf(entity) * STRIDE;
        slots[slot + TABLE] = table;
        slots[slot + ROW] = row;
    }

    /** Frees a live or reserved id. An index whose generations have run out is never used again. */
    public void release(long entity) {
        int index = indexOf(entity);
        cover(index);
        int slot = index * STRIDE;
        if (slots[slot + TABLE] != 0) {
            alive--;
        }
        slots[slot] = generationOf(entity) + 1;
        slots[slot + TABLE] = 0;
        if (slots[slot] != 0) {
            slots[slot + ROW] = firstFree;
            firstFree = index;
        }
    }

    boolean hasRoomForOne() {
        return firstFree != NO_SLOT || issued < capacity;
    }

    void makeRoomForOne() {
        if (!hasRoomForOne()) {
            requireRoomFor(1);
            cover(issued);
        }
    }

    /** Reserves and places, where there is room. */
    long placeOne(int table, int row) {
        int[] known = slots;
        int index = firstFree;
        int generation = 1;
        if (index == NO_SLOT) {
            index = issued++;
            known[index * STRIDE] = generation;
        } else {
            generation = known[index * STRIDE];
            firstFree = known[index * STRIDE + ROW];
        }
        known[index * STRIDE + ROW] = row;
        known[index * STRIDE + TABLE] = table;
        alive++;
        return handle(index, generation);
    }

    void releaseLive(long entity) {
        int slot = indexOf(entity) * STRIDE;
        int generation = generationOf(entity) + 1;
        slots[slot + ROW] = firstFree;
        slots[slot + TABLE] = 0;
        slots[slot] = generation;
        firstFree = generation != 0 ? indexOf(entity) : firstFree;
        alive--;
    }

    // These three do for a run of rows what the methods above do for one, with the fields held in locals.

    void placeNew(long[] entities, int from, int to, int table) {
        int row = from;
        int[] known = slots;
        int free = firstFree;
        for (; row < to && free != NO_SLOT; row++) {
            int slot = free * STRIDE;
            entities[row] = handle(free, known[slot]);
            free = known[slot + ROW];
            known[slot + TABLE] = table;
            known[slot + ROW] = row;
        }
        firstFree = free;
        alive += row - from;
        if (row < to) {
            cover(issued + to - row - 1);
        }
        for (; row < to; row++) {
            entities[row] = reserve();
            place(entities[row], table, row);
        }
    }

    void moveAll(long[] entities, int from, int to, int table) {
        int[] known = slots;
        for (int row = from; row < to; row++) {
            int slot = indexOf(entities[row]) * STRIDE;
            known[slot + TABLE] = table;
            known[slot + ROW] = row;
        }
    }

    void releaseAll(long[] entities, int count) {
        int[] known = slots;
        int free = firstFree;
        for (int row = 0; row < count; row++) {
            int slot = indexOf(entities[row]) * STRIDE;
            known[slot + TABLE] = 0;
            if (++known[slot] != 0) {
                known[slot + ROW] = free;
                free = indexOf(entities[row]);
            }
        }
        firstFree = free;
        alive -= count;
    }

    private void cover(int index) {
        if (index >= capacity) {
            int grown = Math.min(LIMIT, Rows.grown(capacity, index + 1));
            slots = Arrays.copyOf(slots, grown * STRIDE);
            capacity = grown;
        }
    }

    void copyFrom(EntityIndex source) {
        int count = source.extent();
        if (count > capacity) {
            int grown = Rows.grown(capacity, count);
            slots = new int[grown * STRIDE];
            capacity = grown;
        } else if (count < extent()) {
            Arrays.fill(slots, count * STRIDE, extent() * STRIDE, 0);
        }
        System.arraycopy(source.slots, 0, slots, 0, count * STRIDE);
        issued = source.issued;
        firstFree = source.firstFree;
        alive = source.alive;
    }

    /** The free ids in the order that they will be issued, then the indices whose generations have run out. */
    public long[] freeIds() {
        long[] ids = new long[issued - alive];
        int count = 0;
        for (int index = firstFree; index != NO_SLOT; index = slots[index * STRIDE + ROW]) {
            ids[count++] = handleAt(index);
        }
        for (int index = 0; count < ids.length; index++) {
            if (slots[index * STRIDE] == 0) {
                ids[count++] = handle(index, 0);
            }
        }
        return ids;
    }

    /** Makes an unused index one that has issued so many ids, of which these are free. The caller places the rest. */
    public void issue(int count, long[] freeIds) {
        requireRoomFor(count);
        cover(count - 1);
        issued = count;
        for (int i = freeIds.length - 1; i >= 0; i--) {
            release(handle(indexOf(freeIds[i]), generationOf(freeIds[i]) - 1));
        }
    }

    /** Hashes what decides the ids to come. The live ids are hashed with their tables. */
    public long hashFreeIds() {
        long hash = Hashing.add(0, issued);
        for (int index = firstFree; index != NO_SLOT; index = slots[index * STRIDE + ROW]) {
            hash = Hashing.add(hash, handleAt(index));
        }
        return hash;
    }
}
