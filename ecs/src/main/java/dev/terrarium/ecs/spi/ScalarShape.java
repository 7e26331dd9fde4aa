package dev.terrarium.ecs.spi;

import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A value with no parts. */
final class ScalarShape extends Shape {
    private final LaneKind kind;
    private final ToLongFunction<Object> bits;

    ScalarShape(LaneKind kind, ToLongFunction<Object> bits) {
        this.kind = kind;
        this.bits = bits;
    }

    @Override
    Object copyPresent(Object value, String path, @Nullable UnaryOperator<Object> entities) {
        return entities != null && kind == LaneKind.ENTITY ? entities.apply(value) : value;
    }

    @Override
    public long hash(long hash, Object value) {
        return Hashing.add(hash, bits.applyAsLong(value));
    }

    @Override
    public int compare(Object left, Object right) {
        if (kind == LaneKind.OPAQUE) {
            return left.equals(right) ? 0 : 1;
        }
        if (left instanceof String text) {
            return text.compareTo((String) right);
        }
        return Long.compare(bits.applyAsLong(left), bits.applyAsLong(right));
    }

    @Override
    public LaneKind laneKind() {
        return kind;
    }

    long bitsOf(Object value) {
        return bits.applyAsLong(value);
    }
}
