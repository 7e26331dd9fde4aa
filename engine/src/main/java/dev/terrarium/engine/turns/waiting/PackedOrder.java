package dev.terrarium.engine.turns.waiting;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.spi.EnumShape;
import dev.terrarium.ecs.spi.ListShape;
import dev.terrarium.ecs.spi.MapShape;
import dev.terrarium.ecs.spi.OptionalShape;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordShape;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.spi.SealedShape;
import dev.terrarium.ecs.spi.SetShape;
import dev.terrarium.ecs.spi.Shape;
import dev.terrarium.ecs.spi.Shapes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An order of any type, in a form that a field can hold.
 *
 * @param type its stable name
 * @param parts its scalars in order, with a size before each collection and a position before each variant
 */
public record PackedOrder(String type, List<String> parts) {
    private static final int MOST_ITEMS = 1 << 20;

    public static PackedOrder of(Object order) {
        RecordType<?> type = RecordTypes.of(order.getClass());
        List<String> parts = new ArrayList<>();
        pack(type.shape(), order, parts);
        return new PackedOrder(type.name(), parts);
    }

    private static void pack(Shape shape, Object value, List<String> parts) {
        if (shape instanceof RecordShape record) {
            Object[] fields = record.split(value);
            for (int i = 0; i < fields.length; i++) {
                pack(record.fields().get(i), fields[i], parts);
            }
        } else if (shape instanceof SealedShape sealed) {
            parts.add(Integer.toString(sealed.indexOf(value)));
            pack(sealed.variants().get(sealed.indexOf(value)), value, parts);
        } else if (shape instanceof OptionalShape optional) {
            packAll(optional.element(), ((Optional<?>) value).stream().toList(), parts);
        } else if (shape instanceof ListShape list) {
            packAll(list.element(), (List<?>) value, parts);
        } else if (shape instanceof SetShape set) {
            packAll(set.element(), (Set<?>) value, parts);
        } else if (shape instanceof MapShape map) {
            packAll(map.keys(), ((Map<?, ?>) value).keySet(), parts);
            packAll(map.values(), ((Map<?, ?>) value).values(), parts);
        } else if (value instanceof IntGrid grid) {
            parts.add(Integer.toString(grid.width()));
            parts.add(Integer.toString(grid.height()));
            IntStream.range(0, grid.width() * grid.height())
                    .forEach(i -> parts.add(Integer.toString(grid.get(i % grid.width(), i / grid.width()))));
        } else {
            parts.add(textOf(value));
        }
    }

    private static void packAll(Shape element, Collection<?> items, List<String> parts) {
        parts.add(Integer.toString(items.size()));
        items.forEach(item -> pack(element, item, parts));
    }

    /** A fraction goes by its bits, since platforms print it differently. */
    private static String textOf(Object scalar) {
        if (scalar instanceof Float number) {
            return Integer.toString(Float.floatToIntBits(number));
        } else if (scalar instanceof Double number) {
            return Long.toString(Double.doubleToLongBits(number));
        } else if (scalar instanceof Entity entity) {
            return Long.toString(entity.bits());
        }
        return scalar instanceof Enum<?> constant ? constant.name() : scalar.toString();
    }

    /** Empty if it is from a save, and the order's record has gone or changed since. Such an order is as well forgotten. */
    public Optional<Object> unpack(List<RecordType<?>> known) {
        Deque<String> rest = new ArrayDeque<>(parts);
        try {
            return known.stream()
                    .filter(each ->
                            each.kind() == RecordKind.EVENT && each.name().equals(type))
                    .findFirst()
                    .<Object>map(each -> each.admit(unpack(each.shape(), rest)))
                    .filter(order -> rest.isEmpty());
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException changed) {
            return Optional.empty();
        }
    }

    private static Object unpack(Shape shape, Deque<String> rest) {
        if (shape instanceof RecordShape record) {
            Object[] fields = new Object[record.fields().size()];
            for (int i = 0; i < fields.length; i++) {
                fields[i] = unpack(record.fields().get(i), rest);
            }
            return record.join(fields);
        } else if (shape instanceof SealedShape sealed) {
            return unpack(sealed.variants().get(Integer.parseInt(rest.remove())), rest);
        } else if (shape instanceof OptionalShape optional) {
            return unpackAll(optional.element(), rest).stream().findFirst();
        } else if (shape instanceof ListShape list) {
            return unpackAll(list.element(), rest);
        } else if (shape instanceof SetShape set) {
            return new LinkedHashSet<>(unpackAll(set.element(), rest));
        } else if (shape instanceof MapShape map) {
            List<Object> keys = unpackAll(map.keys(), rest);
            Iterator<Object> values = unpackAll(map.values(), rest).iterator();
            Map<Object, Object> entries = new LinkedHashMap<>();
            keys.forEach(key -> entries.put(key, values.next()));
            return entries;
        }
        String text = rest.remove();
        if (shape instanceof EnumShape constants) {
            return constants.constants().stream()
                    .filter(constant -> constant.name().equals(text))
                    .findFirst()
                    .orElseThrow();
        }
        return switch (shape.laneKind()) {
            case BOOLEAN -> booleanOf(text);
            case BYTE -> Byte.valueOf(text);
            case SHORT -> Short.valueOf(text);
            case CHAR -> Character.valueOf(text.charAt(0));
            case INT -> Integer.valueOf(text);
            case LONG -> Long.valueOf(text);
            case FLOAT -> Float.valueOf(Float.intBitsToFloat(Integer.parseInt(text)));
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(Long.parseLong(text)));
            case ENTITY -> Entity.fromBits(Long.parseLong(text));
            default -> shape.equals(Shapes.STRING) ? text : unpackGrid(Integer.parseInt(text), rest);
        };
    }

    private static Boolean booleanOf(String text) {
        if (!text.equals("true") && !text.equals("false")) {
            throw new IllegalArgumentException();
        }
        return Boolean.valueOf(text);
    }

    private static IntGrid unpackGrid(int width, Deque<String> rest) {
        int height = Integer.parseInt(rest.remove());
        List<Integer> cells = new ArrayList<>();
        while (cells.size() < (long) width * height) {
            cells.add(Integer.valueOf(rest.remove()));
        }
        return IntGrid.of(width, height, (x, y) -> cells.get(y * width + x));
    }

    private static List<Object> unpackAll(Shape element, Deque<String> rest) {
        int size = Integer.parseInt(rest.remove());
        // A record with no fields takes no parts, so the size is all that bounds the work.
        if (size > MOST_ITEMS) {
            throw new IllegalArgumentException();
        }
        List<Object> items = new ArrayList<>();
        while (items.size() < size) {
            items.add(unpack(element, rest));
        }
        return items;
    }
}
