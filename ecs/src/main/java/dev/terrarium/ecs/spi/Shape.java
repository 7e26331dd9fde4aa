package dev.terrarium.ecs.spi;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The structure of a field's type, which lets values be copied, hashed, compared and listed without reflection. */
@SuppressWarnings("exports") // JSpecify is not needed at run time.
public abstract sealed class Shape
        permits ScalarShape, EnumShape, OptionalShape, ListShape, SetShape, MapShape, RecordShape, SealedShape {
    Shape() {}

    /** Returns an equal value that nobody can change. {@code path} names the field if it holds a null. */
    public final Object freeze(@Nullable Object value, String path) {
        return copy(value, path, null);
    }

    /** Returns the value with each entity handle in it replaced. */
    public final Object mapEntities(Object value, UnaryOperator<Object> replacement) {
        return copy(value, "", replacement);
    }

    final Object copy(@Nullable Object value, String path, @Nullable UnaryOperator<Object> entities) {
        return copyPresent(RecordType.present(value, path), path, entities);
    }

    abstract Object copyPresent(Object value, String path, @Nullable UnaryOperator<Object> entities);

    /** Whether a value that has not been frozen is, or holds, a set whose order can differ between processes. */
    boolean holdsUnorderedSet(Object value) {
        return false;
    }

    final boolean anyHoldsUnorderedSet(Iterable<?> values) {
        for (Object each : values) {
            if (holdsUnorderedSet(each)) {
                return true;
            }
        }
        return false;
    }

    /** Folds the value into a running hash. */
    public abstract long hash(long hash, Object value);

    /** A total order that is the same in every process. Zero means that the two are the same value. */
    public abstract int compare(Object left, Object right);

    /** The kind of array that holds a field of this shape. */
    public LaneKind laneKind() {
        return LaneKind.OBJECT;
    }
}
