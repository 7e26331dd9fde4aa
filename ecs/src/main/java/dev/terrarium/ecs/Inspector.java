package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.inspect.FieldParser;
import dev.terrarium.ecs.spi.EnumShape;
import dev.terrarium.ecs.spi.RecordShape;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Rows;
import dev.terrarium.ecs.storage.SparseSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Lists what a world holds, by name, for debuggers and tools. Looking changes nothing.
 *
 * <pre>{@code
 * world.inspect().components(orc).forEach(System.out::println);
 * }</pre>
 */
public final class Inspector {
    /** One component of an entity, or one resource. */
    public static final class Value {
        private final RecordType<?> type;
        private final Object value;

        private Value(RecordType<?> type, Object value) {
            this.type = type;
            this.value = value;
        }

        /** The type's simple name. */
        public String name() {
            return type.toString();
        }

        /** The record itself. */
        public Object value() {
            return value;
        }

        /** The fields in the order declared, a nested record's as {@code "scale.x"}. An enum is its own {@code "value"}, and a transient record shows none. */
        public Map<String, Object> fields() {
            Map<String, Object> fields = new LinkedHashMap<>();
            if (type.shape() instanceof RecordShape record) {
                flatten("", record, value, fields);
            } else if (type.shape() instanceof EnumShape) {
                fields.put("value", value);
            }
            return Collections.unmodifiableMap(fields);
        }

        /**
         * A copy of the record, with one of its {@link #fields} read from text. Throws {@link IllegalArgumentException} for
         * text that does not fit, or a field that holds a collection.
         */
        public Object with(String field, String text) {
            if (!fields().containsKey(field)) {
                throw new IllegalArgumentException(
                        name() + " has no field \"" + field + "\". It has " + fields().keySet() + ".");
            }
            return new FieldParser(Entity::fromBits)
                    .replace(
                            type.shape(),
                            value,
                            type.shape() instanceof EnumShape ? List.of() : List.of(field.split("\\.", -1)),
                            text);
        }

        private static void flatten(String prefix, RecordShape shape, Object value, Map<String, Object> fields) {
            Object[] parts = shape.split(value);
            for (int i = 0; i < parts.length; i++) {
                String path = prefix + shape.names().get(i);
                if (shape.fields().get(i) instanceof RecordShape nested) {
                    flatten(path + ".", nested, parts[i], fields);
                } else {
                    fields.put(path, parts[i]);
                }
            }
        }

        @Override
        public String toString() {
            return name() + (type.shape() instanceof RecordShape ? fields() : "{" + value + "}");
        }
    }

    /** The size of one table or sparse set, when it was asked for. */
    public static final class TableStats {
        private final List<String> components;
        private final Storage storage;
        private final int size;
        private final int capacity;
        private final long bytes;

        private TableStats(Column[] columns, Storage storage, Rows rows) {
            this.components = Arrays.stream(columns).map(Column::toString).toList();
            this.storage = storage;
            this.size = rows.size();
            this.capacity = rows.capacity();
            this.bytes = rows.bytes();
        }

        /** The simple names of its components. */
        public List<String> components() {
            return components;
        }

        /** Whether it is a table or a sparse set. */
        public Storage storage() {
            return storage;
        }

        /** How many entities it holds. */
        public int size() {
            return size;
        }

        /** How many it could hold without growing. */
        public int capacity() {
            return capacity;
        }

        /** The size of its rows' arrays, without the objects that they refer to. */
        public long bytes() {
            return bytes;
        }

        @Override
        public String toString() {
            return components + (storage == Storage.SPARSE ? " sparse: " : ": ") + size + " of " + capacity + " rows, "
                    + bytes + " bytes";
        }
    }

    private final WorldState state;
    private final Diagnostics diagnostics;

    Inspector(WorldState state, Diagnostics diagnostics) {
        this.state = state;
        this.diagnostics = diagnostics;
    }

    /** A live entity's components, in order of stable name. */
    public List<Value> components(Entity entity) {
        if (!state.store.index().isAlive(entity.bits())) {
            throw diagnostics.dead("inspect", entity.bits());
        }
        return state.store.columnsOf(entity.bits()).stream()
                .map(column -> new Value(column.type(), state.store.read(entity.bits(), column)))
                .toList();
    }

    /** The resources, in order of stable name. */
    public List<Value> resources() {
        List<Value> values = new ArrayList<>();
        for (RecordType<?> type : state.resources.types()) {
            state.resources.of(type).find().ifPresent(value -> values.add(new Value(type, value)));
        }
        return Collections.unmodifiableList(values);
    }

    /** The tables that hold entities, in the order that queries visit them, and then the sparse sets that do. */
    public List<TableStats> tables() {
        List<TableStats> stats = new ArrayList<>();
        state.store
                .tables()
                .occupied()
                .forEach(table -> stats.add(new TableStats(table.columns(), Storage.TABLE, table)));
        for (Column column : state.store.columns().sparse()) {
            SparseSet set = requireNonNull(column.sparse());
            if (set.size() > 0) {
                stats.add(new TableStats(new Column[] {column}, Storage.SPARSE, set));
            }
        }
        return Collections.unmodifiableList(stats);
    }
}
