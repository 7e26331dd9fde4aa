package dev.terrarium.ecs.spi;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** The shapes of everything but records. */
public final class Shapes {
    public static final Shape BOOLEAN = new ScalarShape(LaneKind.BOOLEAN, value -> (Boolean) value ? 1 : 0);
    public static final Shape BYTE = new ScalarShape(LaneKind.BYTE, value -> (Byte) value);
    public static final Shape SHORT = new ScalarShape(LaneKind.SHORT, value -> (Short) value);
    public static final Shape CHAR = new ScalarShape(LaneKind.CHAR, value -> (Character) value);
    public static final Shape INT = new ScalarShape(LaneKind.INT, value -> (Integer) value);
    public static final Shape LONG = new ScalarShape(LaneKind.LONG, value -> (Long) value);
    public static final Shape FLOAT = new ScalarShape(LaneKind.FLOAT, value -> Hashing.bits((Float) value));
    public static final Shape DOUBLE = new ScalarShape(LaneKind.DOUBLE, value -> Hashing.bits((Double) value));
    public static final Shape STRING = new ScalarShape(LaneKind.OBJECT, value -> Hashing.add(0, (String) value));

    /** A value of any type, in a transient record. */
    public static final Shape OPAQUE = new ScalarShape(LaneKind.OPAQUE, value -> 0);

    private Shapes() {}

    /** An enum, with the present name of each earlier name. */
    public static Shape enumeration(Supplier<Enum<?>[]> constants, Map<String, String> formerNames) {
        return new EnumShape(constants, formerNames);
    }

    /** An entity handle, known here only by its bits. */
    public static <E> Shape entity(Class<E> type, ToLongFunction<E> bits) {
        return new ScalarShape(LaneKind.ENTITY, value -> bits.applyAsLong(type.cast(value)));
    }

    /** An immutable value that can hash itself. */
    public static <V> Shape hashed(Class<V> type, ToLongFunction<V> hash) {
        return new ScalarShape(LaneKind.OBJECT, value -> hash.applyAsLong(type.cast(value)));
    }

    public static Shape optional(Shape element) {
        return new OptionalShape(element);
    }

    public static Shape list(Shape element) {
        return new ListShape(element);
    }

    public static Shape set(Shape element) {
        return new SetShape(element);
    }

    public static Shape map(Shape key, Shape value) {
        return new MapShape(key, value);
    }

    /** A sealed interface, with the shape of each of its final subtypes. */
    public static Shape sealed(List<Class<?>> types, List<Shape> variants, Map<String, String> formerNames) {
        return new SealedShape(types, variants, formerNames);
    }
}
