package dev.terrarium.ecs.storage;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.spi.Lane;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.Shapes;
import dev.terrarium.ecs.spi.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A component type as one world holds it. */
public final class Column {
    public static final Comparator<Column> BY_NAME = Comparator.comparing(column -> column.type.name());

    private static final List<Lane> ONE_LONG = List.of(new Lane("", Shapes.LONG));
    private static final int MOST_UNREAD_REMOVALS = 1 << 24;

    private final int id;
    private final Class<?> javaType;
    private final RecordType<?> type;
    private final List<Lane> layout;
    private final int fieldCount;
    private final boolean primitive;
    private final @Nullable SparseSet sparse;
    private final @Nullable EventLog removals;
    private final @Nullable Links referrers;
    private @Nullable SparseSet expiries;
    private @Nullable ValueIndex values;
    private final @Nullable Lanes noLanes;
    private @Nullable Lanes[] lanesByTable = new Lanes[1];
    private boolean hooked;
    private boolean observed;

    private final Consumer<Column> onObserved;

    Column(int id, RecordType<?> type, Consumer<Column> onObserved) {
        this.onObserved = onObserved;
        boolean tracked = type.is(Trait.TRACKED);
        List<Lane> lanes = new ArrayList<>(type.lanes());
        if (tracked) {
            lanes.add(new Lane("(added)", Shapes.LONG));
            lanes.add(new Lane("(changed)", Shapes.LONG));
        }
        this.id = id;
        this.type = type;
        this.javaType = type.javaType();
        this.layout = List.copyOf(lanes);
        this.primitive = type.isPrimitive();
        this.fieldCount = type.lanes().size();
        this.sparse = type.is(Trait.SPARSE) ? new SparseSet(new Lanes(layout)) : null;
        this.removals = tracked ? new EventLog(ONE_LONG, MOST_UNREAD_REMOVALS) : null;
        this.referrers = type.relation().isPresent() ? new Links() : null;
        this.noLanes = layout.isEmpty() ? new Lanes(layout) : null;
        this.observed = tracked || referrers != null;
    }

    public int id() {
        return id;
    }

    public Class<?> javaType() {
        return javaType;
    }

    public RecordType<?> type() {
        return type;
    }

    /** The record's lanes, then the two stamps of a tracked component. */
    public List<Lane> layout() {
        return layout;
    }

    /** The values of a sparse component; null for one that lives in tables. */
    public @Nullable SparseSet sparse() {
        return sparse;
    }

    /** The entities that have lost a tracked component. */
    public @Nullable EventLog removals() {
        return removals;
    }

    /** For a relation, each target's referrers. It is an index of the values, and no part of the state. */
    public @Nullable Links referrers() {
        return referrers;
    }

    /** The tick at which each timed value goes; null until one is timed. */
    public @Nullable SparseSet expiries() {
        return expiries;
    }

    public SparseSet requireExpiries() {
        if (expiries == null) {
            expiries = new SparseSet(new Lanes(ONE_LONG));
            markObserved();
        }
        return expiries;
    }

    /** Null until somebody has looked for a value. */
    public @Nullable ValueIndex values() {
        return values;
    }

    public ValueIndex requireValues(Store store) {
        ValueIndex known = values;
        return known != null ? known : createValues(store);
    }

    /** Several threads of one batch may be the first to ask, and have to share one index. */
    private synchronized ValueIndex createValues(Store store) {
        if (values == null) {
            values = new ValueIndex(store, this);
            markObserved();
        }
        return values;
    }

    public boolean isTracked() {
        return removals != null;
    }

    public void markObserved() {
        if (!observed) {
            observed = true;
            onObserved.accept(this);
        }
    }

    /** All tables share a tag's lanes, which hold nothing. */
    Lanes newLanes() {
        return noLanes != null ? noLanes : new Lanes(layout);
    }

    void setLanesIn(int table, @Nullable Lanes lanes) {
        if (table >= lanesByTable.length) {
            lanesByTable = Arrays.copyOf(lanesByTable, 2 * table);
        }
        lanesByTable[table] = lanes;
    }

    /** Null for a table that lacks it, and for the id of the dead. */
    public @Nullable Lanes lanesIn(int table) {
        return table < lanesByTable.length ? lanesByTable[table] : null;
    }

    public void markSetHooked() {
        hooked = true;
    }

    /** Whether adding or removing a value involves more than storing it. */
    public boolean isObserved() {
        return observed;
    }

    /** Whether a hook or an index needs to hear of each changed value. */
    public boolean isListenedTo() {
        return hooked || referrers != null || values != null;
    }

    /** Whether a write has to be compared with the value that it replaces. */
    public boolean isWatched() {
        return isTracked() || isListenedTo();
    }

    public long[] addedStamps(Lanes lanes) {
        return (long[]) lanes.array(fieldCount);
    }

    public long[] changedStamps(Lanes lanes) {
        return (long[]) lanes.array(fieldCount + 1);
    }

    /** Checks a value on its way in. */
    public Object admit(Object value) {
        return primitive ? value : type.admit(value);
    }

    public Object read(Lanes lanes, int row) {
        return type.read(lanes, row);
    }

    @SuppressWarnings("unchecked") // Every value has been through the type's admit, which casts it.
    public void write(Lanes lanes, int row, Object value) {
        ((RecordType<Object>) type).write(lanes, row, value);
    }

    /** Folds values into a running hash, and for a tracked component what {@code meaning} makes of their stamps. */
    public long hash(long hash, Lanes lanes, int size, LongUnaryOperator meaning) {
        long result = lanes.hash(hash, fieldCount, 0, size);
        for (int row = 0; isTracked() && row < size; row++) {
            result = Hashing.add(
                    Hashing.add(result, meaning.applyAsLong(addedStamps(lanes)[row])),
                    meaning.applyAsLong(changedStamps(lanes)[row]));
        }
        return result;
    }

    public boolean isSame(Object one, Object other) {
        return type.shape().compare(one, other) == 0;
    }

    public boolean differs(Lanes lanes, int row, Lanes other, int otherRow) {
        for (int lane = 0; lane < fieldCount; lane++) {
            if (lanes.differs(lane, row, other, otherRow)) {
                return true;
            }
        }
        return false;
    }

    void makeRoomFor(Column source, boolean indexed, int extent) {
        if (sparse != null) {
            sparse.makeRoomFor(requireNonNull(source.sparse), indexed);
        }
        if (removals != null) {
            removals.makeRoomFor(requireNonNull(source.removals));
        }
        if (source.expiries != null) {
            requireExpiries().makeRoomFor(source.expiries, indexed);
        }
        if (referrers != null && indexed && source.isUsed()) {
            referrers.makeRoomFor(extent);
        }
    }

    private boolean isUsed() {
        return sparse != null ? sparse.size() > 0 : lanesByTable.length > 1;
    }

    /** Takes on the state of another world's column, or an empty state if that world has none. */
    void copyFrom(@Nullable Column source) {
        if (values != null) {
            values.clear();
        }
        if (sparse != null) {
            sparse.copyFrom(source == null ? null : source.sparse);
        }
        if (removals != null) {
            removals.copyFrom(source == null ? null : source.removals);
        }
        if (expiries != null) {
            expiries.copyFrom(source == null ? null : source.expiries);
        }
    }

    void reindex() {
        if (sparse != null) {
            sparse.reindex();
        }
        if (expiries != null) {
            expiries.reindex();
        }
    }

    @Override
    public String toString() {
        return type.toString();
    }
}
