package dev.terrarium.save.format;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.EnumShape;
import dev.terrarium.ecs.spi.Lane;
import dev.terrarium.ecs.spi.LaneKind;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.Shape;
import dev.terrarium.ecs.spi.Shapes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One component's lanes in a binary save, as they were when it was written. */
final class SavedLanes {
    /** A table of up to this many values is indexed by single bytes. */
    private static final int SMALL_TABLE = 256;

    /** Either {@code bytes} holds primitives of the kind, or the kind is OBJECT and they are indices into {@code table}. */
    private record SavedLane(List<String> path, LaneKind kind, ByteBuffer bytes, List<Node> table) {
        int indexAt(int row) {
            return table.size() <= SMALL_TABLE ? Byte.toUnsignedInt(bytes.get(row)) : bytes.getInt(row * Integer.BYTES);
        }
    }

    private static final Map<String, LaneKind> KINDS = Arrays.stream(LaneKind.values())
            .filter(SavedLanes::isPacked)
            .collect(Collectors.toMap(LaneBytes::nameOf, kind -> kind));

    private final Node node;
    private final int rows;
    private final Map<String, SavedLane> lanes = new LinkedHashMap<>();

    SavedLanes(Node node, int rows) {
        this.node = node;
        this.rows = rows;
        node.members().forEach(lane -> lanes.put(lane.name(), parse(lane)));
    }

    private static boolean isPacked(LaneKind kind) {
        return kind.isPrimitive() || kind == LaneKind.ENTITY;
    }

    static Map<String, Object> write(RecordType<?> type, Lanes lanes, int rows) {
        Map<String, Object> tree = new LinkedHashMap<>();
        for (int i = 0; i < type.lanes().size(); i++) {
            Lane lane = type.lanes().get(i);
            tree.put(
                    lane.path(),
                    isPacked(lane.kind())
                            ? Map.of(LaneBytes.nameOf(lane.kind()), LaneBytes.pack(lanes.array(i), lane.kind(), rows))
                            : writeTable(lane.shape(), lanes.array(i), rows));
        }
        return tree;
    }

    private static Map<String, Object> writeTable(Shape shape, Object array, int rows) {
        List<Enum<?>> constants = shape instanceof EnumShape enumeration ? enumeration.constants() : List.of();
        // Maps and sets that differ only in order are equal, so nothing but text is merged by equality.
        Map<Object, Integer> known = shape == Shapes.STRING ? new HashMap<>() : new IdentityHashMap<>();
        List<@Nullable Object> values = new ArrayList<>();
        Function<Object, Integer> add = value -> {
            values.add(ValueWriter.write(shape, value));
            return values.size() - 1;
        };
        int[] indices = new int[rows];
        byte[] small = new byte[rows];
        for (int row = 0; row < rows; row++) {
            indices[row] = known.computeIfAbsent(
                    array instanceof int[] ordinals ? constants.get(ordinals[row]) : ((Object[]) array)[row], add);
            small[row] = (byte) indices[row];
        }
        Map<String, Object> tree = new LinkedHashMap<>();
        tree.put("values", values);
        tree.put("indices", values.size() <= SMALL_TABLE ? small : LaneBytes.pack(indices, LaneKind.INT, rows));
        return tree;
    }

    private SavedLane parse(Node lane) {
        List<String> path = List.of(lane.name().split("\\.", Trees.DEEPEST));
        if (lane.members().size() == 1) {
            Node packed = lane.members().get(0);
            LaneKind kind = requireNonNull(
                    KINDS.get(Spelling.EXACT.resolve(packed, packed.name(), "key", KINDS.keySet(), Map.of())));
            return new SavedLane(path, kind, LaneBytes.sized(packed, (long) rows * kind.bytes()), List.of());
        }
        List<Node> table = lane.allow("values", "indices").get("values").items();
        Node indices = lane.get("indices");
        SavedLane saved = new SavedLane(
                path,
                LaneKind.OBJECT,
                LaneBytes.sized(indices, (long) rows * (table.size() <= SMALL_TABLE ? 1 : Integer.BYTES)),
                table);
        for (int row = 0; row < rows; row++) {
            if (saved.indexAt(row) < 0 || saved.indexAt(row) >= table.size()) {
                throw indices.fault(
                        "row " + row + " refers to value " + saved.indexAt(row) + " of " + table.size() + ".");
            }
        }
        return saved;
    }

    /** One row, as JSON would hold it. Rows share their lists and maps. */
    Node row(int row) {
        Map<String, @Nullable Object> record = new LinkedHashMap<>();
        for (SavedLane lane : lanes.values()) {
            Map<String, @Nullable Object> owner = record;
            for (String field : lane.path().subList(0, lane.path().size() - 1)) {
                if (!(owner.computeIfAbsent(field, key -> new Fields()) instanceof Fields nested)) {
                    throw node.fault("the field " + Node.brief(field) + " is given twice.");
                }
                owner = nested;
            }
            owner.put(
                    lane.path().get(lane.path().size() - 1),
                    lane.kind() == LaneKind.OBJECT
                            ? lane.table().get(lane.indexAt(row)).value()
                            : ValueWriter.scalar(LaneBytes.element(lane.bytes(), lane.kind(), row)));
        }
        return node.child(row, record);
    }

    /** A nested record that is being put together, as opposed to a map that rows share. */
    private static final class Fields extends LinkedHashMap<String, @Nullable Object> {
        private static final long serialVersionUID = 1;
    }

    /** Copies the lanes whole if the record still has just these, and otherwise builds it row by row. */
    <T> Lanes read(RecordType<T> type) {
        Lanes result = new Lanes(type.lanes());
        result.resize(rows, 0);
        boolean unchanged =
                type.lanes().size() == lanes.size() && type.lanes().stream().allMatch(this::isSaved);
        for (int i = 0; unchanged && i < type.lanes().size(); i++) {
            copy(type.lanes().get(i), result.array(i));
        }
        ValueReader reader = ValueReader.sharing(
                unchanged ? Stream.empty() : lanes.values().stream().flatMap(lane -> lane.table().stream()));
        for (int row = 0; row < rows; row++) {
            if (unchanged) {
                check(type, result, row);
            } else {
                type.write(result, row, type.javaType().cast(reader.read(row(row), type, Optional.empty())));
            }
        }
        return result;
    }

    private boolean isSaved(Lane lane) {
        SavedLane saved = lanes.get(lane.path());
        return saved != null && saved.kind() == (isPacked(lane.kind()) ? lane.kind() : LaneKind.OBJECT);
    }

    @SuppressWarnings("EnumOrdinal") // Lanes hold ordinals.
    private void copy(Lane lane, Object array) {
        SavedLane saved = requireNonNull(lanes.get(lane.path()));
        if (saved.kind() != LaneKind.OBJECT) {
            LaneBytes.unpack(saved.bytes(), saved.kind(), array);
            return;
        }
        Object[] values = saved.table().stream()
                .map(item -> {
                    Object value = ValueReader.OF_SAVES.read(item, lane.shape());
                    return ValueReader.build(item, () -> lane.shape().freeze(value, lane.path()));
                })
                .toArray();
        for (int row = 0; row < rows; row++) {
            if (array instanceof int[] ordinals) {
                ordinals[row] = ((Enum<?>) values[saved.indexAt(row)]).ordinal();
            } else {
                ((Object[]) array)[row] = values[saved.indexAt(row)];
            }
        }
    }

    /** A value that its constructor refuses would otherwise fail later, in whichever system reads it. */
    private void check(RecordType<?> type, Lanes result, int row) {
        try {
            type.read(result, row);
        } catch (RuntimeException | AssertionError refusal) {
            ValueReader.build(node.child(row, null), () -> type.read(result, row));
        }
    }
}
