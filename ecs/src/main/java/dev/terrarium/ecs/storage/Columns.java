package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.spi.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The component types that a world has met. Systems on other threads may meet new ones, so the arrays are replaced whole. */
public final class Columns {
    private static final int RECENT = 512;

    /** A cache that is quicker than a ClassValue. Threads may race on it, since an entry is checked when it is read. */
    private final @Nullable Column[] recent = new Column[RECENT];

    private final StableNames names = new StableNames();
    private volatile @Nullable Column[] bySerial = new Column[0];
    private volatile Column[] byName = new Column[0];
    private volatile Column[] sparse = new Column[0];
    private volatile Column[] relations = new Column[0];

    private volatile Column[] relativeToParent = new Column[0];

    // These are for structural changes, which happen on one thread, and which a volatile read would slow.
    SparseSet[] sparseSets = new SparseSet[0];
    private SparseSet[] observedSets = new SparseSet[0];
    private Links[] referrers = new Links[0];
    private Column[] byId = new Column[0];

    private final Consumer<Column> onObserved;

    Columns(Consumer<Column> onObserved) {
        this.onObserved = onObserved;
    }

    public Column get(int id) {
        return byId[id];
    }

    /** Whether the entity has a sparse component that is observed. */
    public boolean isObservedOutsideTables(long entity) {
        for (SparseSet set : observedSets) {
            if (set.contains(entity)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a relation leads to the entity. */
    public boolean isTarget(long entity) {
        for (Links links : referrers) {
            if (links.firstChild(EntityIndex.indexOf(entity)) != Links.NONE) {
                return true;
            }
        }
        return false;
    }

    private void observe(Column column) {
        observedSets = Arrays.stream(sparse)
                .filter(Column::isObserved)
                .map(Column::sparse)
                .toArray(SparseSet[]::new);
        onObserved.accept(column);
    }

    public Column of(RecordType<?> type) {
        Column known = find(type);
        return known != null ? known : register(type);
    }

    public Column of(Class<?> component) {
        Column column = known(component);
        if (column == null) {
            column = of(RecordTypes.of(component, RecordKind.COMPONENT));
            int slot = slotOf(component);
            recent[recent[slot] == null ? slot : slot ^ 1] = column;
        }
        return column;
    }

    /** The column of a component that has been asked for lately; otherwise null. */
    public @Nullable Column known(Class<?> component) {
        int slot = slotOf(component);
        Column column = recent[slot];
        if (column == null || column.javaType() != component) {
            column = recent[slot ^ 1];
        }
        return column != null && column.javaType() == component ? column : null;
    }

    private static int slotOf(Class<?> component) {
        return System.identityHashCode(component) & (RECENT - 1);
    }

    /** Throws for a component that does not track its changes. */
    public Column tracked(Class<?> component) {
        Column column = of(component);
        if (!column.isTracked()) {
            throw new IllegalArgumentException(
                    column + " does not track changes. Declare it @Component(tracked = true).");
        }
        return column;
    }

    /** The columns of components and bundles. */
    public List<Column> ofAll(List<Class<?>> types) {
        List<Column> columns = new ArrayList<>();
        for (Class<?> type : types) {
            Bundles.componentsOf(type).forEach(component -> columns.add(of(component)));
        }
        return columns;
    }

    public @Nullable Column find(RecordType<?> type) {
        @Nullable Column[] known = bySerial;
        return type.serial() < known.length ? known[type.serial()] : null;
    }

    /** In order of name, like those below. Callers leave the arrays as they are. */
    public Column[] all() {
        return byName;
    }

    public Column[] sparse() {
        return sparse;
    }

    public Column[] relations() {
        return relations;
    }

    public Column[] relativeToParent() {
        return relativeToParent;
    }

    private synchronized Column register(RecordType<?> type) {
        Column known = find(type);
        if (known != null) {
            return known;
        }
        names.claim(type);
        Column column = new Column(byName.length, type, this::observe);
        Column[] listed = Arrays.copyOf(byId, column.id() + 1);
        listed[column.id()] = column;
        byId = listed;
        byName = inserted(byName, column);
        if (column.sparse() != null) {
            sparse = inserted(sparse, column);
            sparseSets = Arrays.stream(sparse).map(Column::sparse).toArray(SparseSet[]::new);
        }
        if (type.is(Trait.RELATIVE_TO_PARENT)) {
            relativeToParent = inserted(relativeToParent, column);
        }
        if (column.referrers() != null) {
            relations = inserted(relations, column);
            referrers = Arrays.stream(relations).map(Column::referrers).toArray(Links[]::new);
        }
        if (column.isObserved()) {
            observe(column);
        }
        @Nullable Column[] grown = Arrays.copyOf(bySerial, Math.max(bySerial.length, type.serial() + 1));
        grown[type.serial()] = column;
        bySerial = grown;
        return column;
    }

    private static Column[] inserted(Column[] sorted, Column column) {
        int at = -Arrays.binarySearch(sorted, column, Column.BY_NAME) - 1;
        Column[] result = Arrays.copyOf(sorted, sorted.length + 1);
        System.arraycopy(sorted, at, result, at + 1, sorted.length - at);
        result[at] = column;
        return result;
    }
}
