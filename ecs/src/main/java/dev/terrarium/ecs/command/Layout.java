package dev.terrarium.ecs.command;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.Bundles;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Signature;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Table;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes of a spawn's arguments, in the order given, and where their values go. */
public final class Layout {
    private final int id;
    private final Class<?>[] classes;
    private final Store store;

    /** Empty unless it is plain. */
    private final Column[] columns;

    private final boolean plain;
    private final boolean inOneTable;
    private final Signature signature;
    private final @Nullable RecordType<?> soleBundle;
    private @Nullable Table table;
    private Lanes[] lanes = new Lanes[0];

    /** The layout that came after this one last time. Spawns come in runs or in turns, so it is nearly always right. */
    Layout successor = this;

    Layout(int id, Class<?>[] classes, Store store) {
        List<RecordType<?>> types =
                Arrays.stream(classes).distinct().flatMap(Layout::typeOf).toList();
        this.id = id;
        this.classes = classes;
        this.store = store;
        this.plain = types.stream()
                        .filter(type -> type.kind() == RecordKind.COMPONENT)
                        .count()
                == classes.length;
        this.columns = plain ? types.stream().map(store.columns()::of).toArray(Column[]::new) : new Column[0];
        this.inOneTable = Arrays.stream(columns).allMatch(column -> column.sparse() == null);
        this.signature = new Signature(columns);
        this.soleBundle =
                classes.length == 1 && types.size() == 1 && Bundles.isBundle(types.get(0)) ? types.get(0) : null;
    }

    /** Empty for what only a recipe can take apart or refuse, such as a prefab. A transient component need not be a record. */
    private static Stream<RecordType<?>> typeOf(Class<?> part) {
        try {
            return Stream.of(RecordTypes.of(part));
        } catch (IllegalArgumentException unknown) {
            return Stream.empty();
        }
    }

    int id() {
        return id;
    }

    /** Whether each argument is a different component. Anything else takes a {@link Recipe}. */
    public boolean isPlain() {
        return plain;
    }

    /** The bundle, if that is the only argument. */
    public @Nullable RecordType<?> soleBundle() {
        return soleBundle;
    }

    /** Callers leave the array as it is. */
    public Column[] columns() {
        return columns;
    }

    public Signature signature() {
        return signature;
    }

    boolean isOf(Class<?>[] others) {
        return Arrays.equals(classes, others);
    }

    boolean fits(@Nullable Object[] parts, int count) {
        Class<?>[] known = classes;
        if (count != known.length) {
            return false;
        }
        for (int i = 0; i != count; i++) {
            Object part = parts[i];
            if (part == null || part.getClass() != known[i]) {
                return false;
            }
        }
        return true;
    }

    /** It may have to make the table, so it is not for use during an iteration. */
    public Table table() {
        Table known = table;
        return known == null || known.isDropped() ? findTable() : known;
    }

    private Table findTable() {
        Table found = store.tables().of(signature);
        lanes = Arrays.stream(columns)
                .map(column -> column.sparse() == null
                        ? found.lanes(column)
                        : requireNonNull(column.sparse()).lanes())
                .toArray(Lanes[]::new);
        table = found;
        return found;
    }

    /** Where each component goes, once {@link #table} has been called. Callers leave the array as it is. */
    public Lanes[] lanes() {
        return lanes;
    }

    /** Whether a spawn is no more than a new row. */
    public boolean isDirect() {
        return inOneTable && !table().isObserved();
    }

    /** Checks the values, and writes them to one row of their lanes. */
    public void write(Object[] parts, Lanes[] target, int row) {
        Column[] known = columns;
        for (int i = 0; i != known.length; i++) {
            known[i].write(target[i], row, known[i].admit(parts[i]));
        }
    }
}
