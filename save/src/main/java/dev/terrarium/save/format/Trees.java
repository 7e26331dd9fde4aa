package dev.terrarium.save.format;

import dev.terrarium.engine.FileException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;

/** Moves a tree of plain values to and from Jackson's tokens, within the limits. Both directions count alike, so what is written can be read. */
final class Trees {
    static final int MOST_VALUES = 1 << 25;
    static final int DEEPEST = 400;
    // Depth is counted here, for a message in our own words.
    static final StreamReadConstraints READ_LIMITS = StreamReadConstraints.builder()
            .maxNestingDepth(DEEPEST + 1)
            .maxStringLength(Disk.MOST_BYTES)
            .maxNameLength(Disk.MOST_BYTES)
            .build();

    private final Supplier<String> place;
    private int values;

    Trees(Supplier<String> place) {
        this.place = place;
    }

    void count(int depth) {
        if (depth > DEEPEST) {
            throw new FileException(place.get(), "it is nested deeper than the limit of " + DEEPEST + " levels.");
        }
        if (++values > MOST_VALUES) {
            throw new FileException(
                    place.get(),
                    "it holds more than the limit of " + MOST_VALUES
                            + " values. A binary save counts a whole lane as one.");
        }
    }

    /** Reads the only value that the parser has. */
    @Nullable
    Object readWhole(JsonParser in) {
        if (in.nextToken() == null) {
            throw new FileException(place.get(), "it is empty.");
        }
        Object tree;
        try {
            tree = read(in, 1);
        } catch (OutOfMemoryError full) {
            // The half-built tree is all that filled the heap, and is garbage by now.
            throw new FileException(place.get(), "it needs more memory than Java has been given. Raise -Xmx.");
        }
        if (in.nextToken() != null) {
            throw new FileException(place.get(), "there is more after the end of its first value, as in a replay.");
        }
        return tree;
    }

    private @Nullable Object read(JsonParser in, int depth) {
        count(depth);
        JsonToken token = in.currentToken();
        if (token == null) {
            throw new FileException(place.get(), "it is cut short.");
        }
        return switch (token) {
            case START_OBJECT -> readObject(in, depth);
            case START_ARRAY -> readList(in, depth);
            case VALUE_STRING -> in.getString();
            case VALUE_NUMBER_INT -> readInteger(in);
            case VALUE_NUMBER_FLOAT -> readFraction(in);
            case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
            case VALUE_NULL -> null;
            default -> readBytes(in);
        };
    }

    private Object readInteger(JsonParser in) {
        if (in.getNumberType() == JsonParser.NumberType.BIG_INTEGER) {
            return readFraction(in);
        }
        return in.getLongValue();
    }

    private double readFraction(JsonParser in) {
        double value = in.getDoubleValue();
        if (!Double.isFinite(value)) {
            throw new FileException(place.get(), "this number is too large. For an infinity, write \"Infinity\".");
        }
        return value;
    }

    private byte[] readBytes(JsonParser in) {
        if (in.currentToken() == JsonToken.VALUE_EMBEDDED_OBJECT && in.getEmbeddedObject() instanceof byte[] bytes) {
            return bytes;
        }
        throw new FileException(place.get(), "it holds a kind of value that the format does not use.");
    }

    private Map<String, @Nullable Object> readObject(JsonParser in, int depth) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>(4);
        while (in.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = in.currentName();
            if (object.containsKey(name)) {
                throw new FileException(place.get(), "\"" + name + "\" is given twice. Keep one.");
            }
            in.nextToken();
            object.put(name, read(in, depth + 1));
        }
        return object;
    }

    private List<@Nullable Object> readList(JsonParser in, int depth) {
        List<@Nullable Object> list = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
            list.add(read(in, depth + 1));
        }
        return list;
    }

    /** {@code itemWriter} writes the items of the outermost lists, given each one's depth. */
    void write(@Nullable Object tree, JsonGenerator out, int depth, ObjIntConsumer<@Nullable Object> itemWriter) {
        count(depth);
        if (tree instanceof Map<?, ?> object) {
            out.writeStartObject();
            object.forEach((name, value) -> write(value, out.writeName((String) name), depth + 1, itemWriter));
            out.writeEndObject();
        } else if (tree instanceof List<?> list) {
            out.writeStartArray();
            list.forEach(item -> itemWriter.accept(item, depth + 1));
            out.writeEndArray();
        } else if (tree instanceof String text) {
            out.writeString(text);
        } else if (tree instanceof Double number) {
            out.writeNumber(number);
        } else if (tree instanceof Number number) {
            out.writeNumber(number.longValue());
        } else if (tree instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (tree instanceof byte[] bytes) {
            out.writeBinary(bytes);
        } else {
            out.writeNull();
        }
    }

    void write(@Nullable Object tree, JsonGenerator out, int depth) {
        write(tree, out, depth, (item, itemDepth) -> write(item, out, itemDepth));
    }

    /** A list whose items are made as they are written, so that a large world is never held as a tree. */
    static List<Object> lazyList(int size, IntFunction<Object> item) {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return item.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
