package dev.terrarium.ecs.spi;

/** What a lane holds, and so which kind of array it is. */
public enum LaneKind {
    BOOLEAN(1),
    BYTE(1),
    SHORT(2),
    CHAR(2),
    INT(4),
    LONG(8),
    FLOAT(4),
    DOUBLE(8),
    /** Ordinals, in an {@code int[]}. */
    ENUM(4),
    /** Handles' bits, in a {@code long[]}. */
    ENTITY(8),
    /** Immutable values, by reference. */
    OBJECT(4),
    /** Transient records, by reference. */
    OPAQUE(4);

    private final int bytes;

    LaneKind(int bytes) {
        this.bytes = bytes;
    }

    /** The size of one element, with references counted as compressed. */
    public int bytes() {
        return bytes;
    }

    /** Whether the array holds the field's own value, so that any element is a valid one. */
    public boolean isPrimitive() {
        return compareTo(DOUBLE) <= 0;
    }

    Object newArray(int length) {
        return switch (this) {
            case BOOLEAN -> new boolean[length];
            case BYTE -> new byte[length];
            case SHORT -> new short[length];
            case CHAR -> new char[length];
            case INT, ENUM -> new int[length];
            case LONG, ENTITY -> new long[length];
            case FLOAT -> new float[length];
            case DOUBLE -> new double[length];
            case OBJECT, OPAQUE -> new Object[length];
        };
    }
}
