package dev.terrarium.ecs.command;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.Nursery;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Bundles;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Columns;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Handles;
import dev.terrarium.ecs.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Recorded commands, in arrays that are reused from tick to tick. The common ones are numbers alone, which cost the collector nothing. */
public final class CommandQueue {
    public enum Kind {
        /** A spawn whose values wait in a {@link Batch}. */
        SPAWN_STAGED,
        SPAWN,
        /** The despawn that made the promise, and takes it back if it is dropped. */
        FIRST_DESPAWN,
        DESPAWN,
        /** It sets one component, and if it has a duration, times it. */
        SET,
        SET_ALL,
        REMOVE,
        REMOVE_ALL,
        APPLY_RELATION_RULE,
        RUN,
        RUN_IF_ALIVE
    }

    /** Carries commands out. */
    public interface Player {
        /** Applies every command, also those added meanwhile. One that fails does not stop the rest. */
        void play(CommandQueue queue);

        /** Frees an id whose spawn command will never apply. */
        void abandon(long entity);
    }

    /** Room for more commands than this, as for filling a level, is not kept for the next tick. */
    static final int MOST_KEPT = 1 << 17;

    /** The duration of a component that is not timed. */
    public static final int FOR_GOOD = 0;

    private static final Kind[] KINDS = Kind.values();
    private static final int KIND_BITS = 4;

    private final EntityIndex index;
    private final Columns columns;
    private final Layouts layouts;
    private final Promises promises;
    private final Failures failures = new Failures();
    private final List<Batch> batchesInUse = new ArrayList<>();
    private @Nullable Batch[] batchesByLayout = new Batch[0];

    private long[] entities = new long[0];

    /** From the lowest bits up: the kind, the id of a column or a layout, and in the upper half a duration. */
    private long[] codes = new long[0];

    private @Nullable Object[] operands = new Object[0];
    private int size;
    private boolean open;
    private boolean hasSpawners;
    private boolean inlined;

    public CommandQueue(Store store, Layouts layouts, Promises promises) {
        this.index = store.index();
        this.columns = store.columns();
        this.layouts = layouts;
        this.promises = promises;
    }

    public boolean isOpen() {
        return open;
    }

    public void setOpen(boolean nowOpen) {
        open = nowOpen;
    }

    public void requireOpen() {
        if (!open) {
            throw new IllegalStateException(
                    "These Commands have been applied already. Use them only inside the system, hook or world.defer that was given them.");
        }
    }

    /** Reserves an id for components or one bundle of them, and returns it. For anything else it does nothing, and returns none. */
    public long trySpawn(Object[] parts) {
        Layout layout = layouts.of(parts);
        if (layout.isPlain()) {
            return batchOf(layout).stage(parts);
        }
        RecordType<?> bundle = layout.soleBundle();
        return bundle == null ? EntityIndex.NONE : trySpawn(Bundles.split(bundle, parts[0]));
    }

    /** Reserves an id, and returns it. */
    public long spawn(Recipe recipe) {
        long entity = index.reserve();
        add(Kind.SPAWN, entity, recipe);
        return entity;
    }

    /** What the generated spawner of a bundle works with; empty if the bundle holds other bundles. */
    public Optional<Nursery> nursery(RecordType<?> bundle) {
        hasSpawners = true;
        return Optional.of(layouts.ofMembers(bundle)).filter(Layout::isPlain).map(this::batchOf);
    }

    public boolean hasSpawners() {
        return hasSpawners;
    }

    /** Whether the JIT has been given directions to inline the spawners of this queue's system. */
    public boolean isInlined() {
        return inlined;
    }

    public void markInlined() {
        inlined = true;
    }

    private Batch batchOf(Layout layout) {
        Batch batch = layout.id() < batchesByLayout.length ? batchesByLayout[layout.id()] : null;
        return batch != null ? batch : newBatch(layout);
    }

    private Batch newBatch(Layout layout) {
        if (layout.id() >= batchesByLayout.length) {
            batchesByLayout = Arrays.copyOf(batchesByLayout, 2 * layout.id() + 1);
        }
        Batch batch = new Batch(this, layout, code(Kind.SPAWN_STAGED, layout.id(), FOR_GOOD));
        batchesByLayout[layout.id()] = batch;
        return batch;
    }

    void enlist(Batch batch) {
        batchesInUse.add(batch);
    }

    long addStaged(long code) {
        long entity = index.reserve();
        append(code, entity);
        return entity;
    }

    /** Returns true only for the first command to despawn an entity that is not yet dead. */
    public boolean despawn(long entity) {
        requireOpen();
        if (!index.isAlive(entity) && !index.isReserved(entity)) {
            return false;
        }
        boolean first = !promises.isDoomed(entity);
        promises.setDoomed(entity, true);
        append(code(first ? Kind.FIRST_DESPAWN : Kind.DESPAWN, 0, FOR_GOOD), entity);
        return first;
    }

    /** Sets a component or a bundle, for so many ticks or for good. */
    public void set(long entity, Object value, int ticks) {
        requireOpen();
        Column column = columns.known(Recipe.present(value).getClass());
        if (column != null) {
            append(code(Kind.SET, column.id(), ticks), entity, column.admit(value));
        } else {
            setUnknown(entity, value, ticks);
        }
    }

    private void setUnknown(long entity, Object value, int ticks) {
        if (Bundles.isBundle(Recipe.typeOfValue(value))) {
            append(code(Kind.SET_ALL, 0, ticks), entity, new Recipe().add(value));
        } else {
            Column column = columns.of(value.getClass());
            append(code(Kind.SET, column.id(), ticks), entity, column.admit(value));
        }
    }

    /** Removes a component or a bundle. */
    public void remove(long entity, Class<?> type) {
        requireOpen();
        Column column = columns.known(type);
        if (column == null && Bundles.isBundle(Bundles.typeOf(type))) {
            add(Kind.REMOVE_ALL, entity, Bundles.typeOf(type));
        } else {
            append(code(Kind.REMOVE, (column != null ? column : columns.of(type)).id(), FOR_GOOD), entity);
        }
    }

    public void add(Kind kind, long entity, Object operand) {
        append(code(kind, 0, FOR_GOOD), entity, operand);
    }

    /** What adds the command at a position to another queue, later. It is not for spawns. */
    public Consumer<CommandQueue> postpone(int position) {
        long code = codes[position];
        long entity = entities[position];
        Object operand = operands[position];
        return other -> other.append(code, entity, operand);
    }

    @SuppressWarnings("EnumOrdinal") // Codes never leave the process.
    private static long code(Kind kind, int subject, int ticks) {
        return (long) ticks << 32 | (long) subject << KIND_BITS | kind.ordinal();
    }

    private void append(long code, long entity, @Nullable Object operand) {
        append(code, entity);
        operands[size - 1] = operand;
    }

    private void append(long code, long entity) {
        if (size == codes.length) {
            grow();
        }
        codes[size] = code;
        entities[size++] = entity;
    }

    private void grow() {
        int capacity = Math.max(8, 2 * size);
        entities = Arrays.copyOf(entities, capacity);
        operands = Arrays.copyOf(operands, capacity);
        codes = Arrays.copyOf(codes, capacity);
    }

    public int size() {
        return size;
    }

    public Kind kind(int position) {
        return KINDS[(int) codes[position] & ((1 << KIND_BITS) - 1)];
    }

    public long entity(int position) {
        return entities[position];
    }

    public Column column(int position) {
        return columns.get((int) codes[position] >>> KIND_BITS);
    }

    public Batch batch(int position) {
        return requireNonNull(batchesByLayout[(int) codes[position] >>> KIND_BITS]);
    }

    public int ticks(int position) {
        return (int) (codes[position] >>> 32);
    }

    public Object operand(int position) {
        return requireNonNull(operands[position]);
    }

    /** Those of the commands that are being played. */
    public Failures failures() {
        return failures;
    }

    public void clear() {
        truncate(0);
        for (int i = 0; i < batchesInUse.size(); i++) {
            batchesInUse.get(i).clear();
        }
        batchesInUse.clear();
        if (codes.length > MOST_KEPT) {
            entities = new long[0];
            operands = new Object[0];
            codes = new long[0];
        }
    }

    /** Drops the commands from a position on, and takes back what they promised. */
    public void discardFrom(int start, Player player) {
        Handles abandoned = new Handles();
        int kept = start;
        for (int i = start; i < size; i++) {
            switch (kind(i)) {
                case SPAWN_STAGED -> {
                    batch(i).dropLast();
                    abandoned.add(entities[i]);
                }
                case SPAWN -> abandoned.add(entities[i]);
                case FIRST_DESPAWN -> promises.setDoomed(entities[i], false);
                // The write that called for the rule stands, so the rule does too.
                case APPLY_RELATION_RULE -> {
                    codes[kept] = codes[i];
                    entities[kept] = entities[i];
                    operands[kept++] = operands[i];
                }
                default -> {}
            }
        }
        truncate(kept);
        if (kept == 0) {
            clear();
        }
        for (long entity : abandoned.toArray()) {
            player.abandon(entity);
        }
    }

    private void truncate(int newSize) {
        Arrays.fill(operands, newSize, size, null);
        size = newSize;
    }
}
