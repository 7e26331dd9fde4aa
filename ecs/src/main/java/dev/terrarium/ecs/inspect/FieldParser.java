package dev.terrarium.ecs.inspect;

import dev.terrarium.ecs.spi.EnumShape;
import dev.terrarium.ecs.spi.RecordShape;
import dev.terrarium.ecs.spi.Shape;
import dev.terrarium.ecs.storage.EntityIndex;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts typed text into one field of a record. */
public final class FieldParser {
    private final LongFunction<Object> entities;

    /** {@code entities} makes the value of an entity field from its bits. */
    public FieldParser(LongFunction<Object> entities) {
        this.entities = entities;
    }

    /** {@code path} leads through nested records, and is empty at the field itself. */
    public Object replace(Shape shape, Object value, List<String> path, String text) {
        if (path.isEmpty()) {
            return parse(shape, value, text);
        }
        RecordShape record = (RecordShape) shape;
        int field = record.names().indexOf(path.get(0));
        Object[] parts = record.split(value);
        parts[field] = replace(record.fields().get(field), parts[field], path.subList(1, path.size()), text);
        return record.join(parts);
    }

    private Object parse(Shape shape, Object old, String text) {
        String trimmed = text.trim();
        try {
            return switch (shape.laneKind()) {
                case BOOLEAN -> choose(List.of(false, true), String::valueOf, trimmed);
                case BYTE -> Byte.valueOf(trimmed);
                case SHORT -> Short.valueOf(trimmed);
                case INT -> Integer.valueOf(trimmed);
                case LONG -> Long.valueOf(trimmed);
                case FLOAT -> Float.valueOf(trimmed);
                case DOUBLE -> Double.valueOf(trimmed);
                case CHAR -> character(text);
                case ENUM -> choose(((EnumShape) shape).constants(), Enum::name, trimmed);
                case ENTITY -> entities.apply(entity(trimmed));
                case OBJECT, OPAQUE -> string(old, text);
            };
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" is no " + shape.laneKind().name().toLowerCase(Locale.ROOT) + ".", notANumber);
        }
    }

    private static <T> T choose(List<T> choices, Function<T, String> name, String text) {
        return Stream.concat(
                        choices.stream().filter(choice -> name.apply(choice).equals(text)),
                        choices.stream().filter(choice -> name.apply(choice).equalsIgnoreCase(text)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("\"" + text + "\" is none of "
                        + choices.stream().map(name).toList() + "."));
    }

    private static char character(String text) {
        if (text.length() != 1) {
            throw new IllegalArgumentException("\"" + text + "\" is not one character.");
        }
        return text.charAt(0);
    }

    private static long entity(String text) {
        Matcher handle = Pattern.compile("(?:Entity\\[)?(\\d+)v(\\d+)\\]?").matcher(text);
        if (!handle.matches()) {
            throw new IllegalArgumentException("\"" + text + "\" is no entity. Write one as 12v3, and none as 0v0.");
        }
        return EntityIndex.handle(Integer.parseInt(handle.group(1)), (int) Long.parseLong(handle.group(2)));
    }

    private static String string(Object old, String text) {
        if (!(old instanceof String)) {
            throw new IllegalArgumentException("Only numbers, booleans, text, enums and entities can be typed.");
        }
        return text;
    }
}
