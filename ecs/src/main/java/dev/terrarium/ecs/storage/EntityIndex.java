package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Hashing;
import java.util.Arrays;

/**
 * Maps an entity's index to its generation, table and row, in one flat array, and hands out ids.
 *
 * <p>The ids that can be used again wait on a stack. A dead slot has table 0, and its row is its place on that stack.
 * Reserving an id writes nothing to the slots, so one system can reserve ids while others look entities up on other threads.
 *
 * <p>The slots follow from the stack and the tables, so a snapshot leaves them out, and a restore works them out again.
 */
public final class EntityIndex {
    /** The most entities that a world can hold. */
    public static final int LIMIT = 500_000_000;

    /** A handle that is never alive. */
    public static final long NONE = 0;

    private static final int STRIDE = 3;
    private static final int TABLE = 1;
    private static final int ROW = 2;

    private int[] slots = new int[0];
    private int capacity;
    private long[] free = new long[0];
    private int freeCount;

    /** The indices whose generations have run out, in order. The array is replaced whole. */
    private int[] retired = new int[0];

    private int issued;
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
        return issued;
    }

    /** The id of the entity's table, or 0 if it is not alive. */
    public int tableOf(long entity) {
        int index = indexOf(entity);
        if (index < 0 || index >= capacity || slots[index * STRIDE] != generationOf(entity)) {
            return 0;
        }
        return slots[index * STRIDE + TABLE];
    }

    int tableOfLive(long entity) {
        return slots[indexOf(entity) * STRIDE + TABLE];
    }

    public boolean isAlive(long entity) {
        return tableOf(entity) != 0;
    }

    /** Whether the id has been taken, and is not alive yet. */
    public boolean isReserved(long entity) {
        int index = indexOf(entity);
        if (index < 0 || index >= issued) {
            return false;
        }
        if (index >= capacity || slots[index * STRIDE] == 0) {
            return generationOf(entity) == 1 && Arrays.binarySearch(retired, index) < 0;
        }
        int place = rowOf(entity);
        return slots[index * STRIDE] == generationOf(entity)
                && slots[index * STRIDE + TABLE] == 0
                && (place >= freeCount || free[place] != entity);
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
        if (freeCount > 0) {
            return free[--freeCount];
        }
        requireRoomFor(1);
        return handle(issued++, 1);
    }

    public void requireRoomFor(int count) {
        if (count > LIMIT - issued) {
            throw new IllegalStateException("A world holds at most " + LIMIT + " entities.");
        }
    }

    /** Brings a reserved id to life. */
    void place(long entity, int table, int row) {
        cover(indexOf(entity));
        int[] known = slots;
        int slot = indexOf(entity) * STRIDE;
        known[slot + ROW] = row;
        known[slot + TABLE] = table;
        known[slot] = generationOf(entity);
        alive++;
    }

    void move(long entity, int table, int row) {
        int slot = indexOf(entity) * STRIDE;
        slots[slot + ROW] = row;
        slots[slot + TABLE] = table;
    }

    void moveWithinTable(long entity, int row) {
        slots[indexOf(entity) * STRIDE + ROW] = row;
    }

    /** Frees a reserved id. */
    public void release(long entity) {
        cover(indexOf(entity));
        recycle(entity);
    }

    void releaseLive(long entity) {
        recycle(entity);
        alive--;
    }

    private void recycle(long entity) {
        int[] known = slots;
        int slot = indexOf(entity) * STRIDE;
        int generation = generationOf(entity) + 1;
        known[slot + ROW] = freeCount;
        known[slot + TABLE] = 0;
        known[slot] = generation;
        if (generation == 0) {
            retire(indexOf(entity));
        } else {
            makeRoomForFree(freeCount + 1);
            free[freeCount++] = handle(indexOf(entity), generation);
        }
    }

    private void retire(int index) {
        int[] more = Arrays.copyOf(retired, retired.length + 1);
        more[retired.length] = index;
        Arrays.sort(more);
        retired = more;
    }

    /** Reserves ids into a run of rows. */
    void reserveAll(long[] entities, int from, int to) {
        int reused = Math.min(freeCount, to - from);
        requireRoomFor(to - from - reused);
        for (int i = 0; i < reused; i++) {
            entities[from + i] = free[freeCount - 1 - i];
        }
        freeCount -= reused;
        for (int row = from + reused; row < to; row++) {
            entities[row] = handle(issued++, 1);
        }
    }

    /** Brings the reserved ids in a run of rows to life. */
    void placeAll(long[] entities, int from, int to, int table) {
        cover(issued - 1);
        point(entities, from, to, table);
        alive += to - from;
    }

    /** Makes the slots of the entities in a run of rows lead to those rows. */
    void point(long[] entities, int from, int to, int table) {
        int[] known = slots;
        for (int row = from; row < to; row++) {
            int slot = indexOf(entities[row]) * STRIDE;
            known[slot + ROW] = row;
            known[slot + TABLE] = table;
            known[slot] = generationOf(entities[row]);
        }
    }

    void releaseAll(long[] entities, int count) {
        makeRoomForFree(freeCount + count);
        for (int row = 0; row < count; row++) {
            recycle(entities[row]);
        }
        alive -= count;
    }

    private void cover(int index) {
        if (index >= capacity) {
            int grown = Math.min(LIMIT, Rows.grown(capacity, index + 1));
            slots = Arrays.copyOf(slots, grown * STRIDE);
            capacity = grown;
        }
    }

    private void makeRoomForFree(int count) {
        if (count > free.length) {
            free = Arrays.copyOf(free, Rows.grown(free.length, count));
        }
    }

    void makeRoomFor(EntityIndex source, boolean withSlots) {
        makeRoomForFree(source.freeCount);
        if (withSlots) {
            cover(source.issued - 1);
        }
    }

    /** Copies all but the slots. */
    void copyFrom(EntityIndex source) {
        if (source.issued < Math.min(issued, capacity)) {
            Arrays.fill(slots, source.issued * STRIDE, Math.min(issued, capacity) * STRIDE, 0);
        }
        System.arraycopy(source.free, 0, free, 0, source.freeCount);
        freeCount = source.freeCount;
        retired = source.retired;
        issued = source.issued;
        alive = source.alive;
    }

    /** Works out the slots of the dead. Those of the living come from their tables. */
    void pointAtFreeIds() {
        cover(issued - 1);
        int[] known = slots;
        for (int place = 0; place < freeCount; place++) {
            int slot = indexOf(free[place]) * STRIDE;
            known[slot + ROW] = place;
            known[slot + TABLE] = 0;
            known[slot] = generationOf(free[place]);
        }
        for (int index : retired) {
            Arrays.fill(known, index * STRIDE, (index + 1) * STRIDE, 0);
        }
    }

    /** The free ids in the order that they will be issued, then the indices whose generations have run out. */
    public long[] freeIds() {
        long[] ids = new long[freeCount + retired.length];
        Arrays.setAll(ids, i -> i < freeCount ? free[freeCount - 1 - i] : handle(retired[i - freeCount], 0));
        return ids;
    }

    /** Makes an unused index one that has issued so many ids, of which these are free. The caller places the rest. */
    public void issue(int count, long[] freeIds) {
        requireRoomFor(count);
        issued = count;
        free = new long[freeIds.length];
        for (int i = freeIds.length - 1; i >= 0; i--) {
            if (generationOf(freeIds[i]) != 0) {
                free[freeCount++] = freeIds[i];
            }
        }
        retired = Arrays.stream(freeIds)
                .filter(id -> generationOf(id) == 0)
                .mapToInt(EntityIndex::indexOf)
                .sorted()
                .toArray();
        pointAtFreeIds();
    }

    /** Hashes what decides the ids to come. The live ids are hashed with their tables. */
    public long hashFreeIds() {
        long hash = Hashing.add(0, issued);
        for (int place = freeCount - 1; place >= 0; place--) {
            hash = Hashing.add(hash, free[place]);
        }
        return hash;
    }
}
