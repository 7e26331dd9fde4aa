package dev.terrarium.ecs.spi;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A sealed interface of records and enums. */
final class SealedShape extends Shape {
    private final List<Class<?>> types;
    private final List<Shape> variants;

    SealedShape(List<Class<?>> types, List<Shape> variants) {
        this.types = types;
        this.variants = variants;
    }

    @Override
    Object copyPresent(Object value, String path, @Nullable UnaryOperator<Object> entities) {
        return variants.get(indexOf(value)).copy(value, path, entities);
    }

    @Override
    public long hash(long hash, Object value) {
        int index = indexOf(value);
        return variants.get(index).hash(Hashing.add(hash, index), value);
    }

    @Override
    public int compare(Object left, Object right) {
        int index = indexOf(left);
        int order = Integer.compare(index, indexOf(right));
        return order != 0 ? order : variants.get(index).compare(left, right);
    }

    private int indexOf(Object value) {
        for (int i = 0; i < types.size(); i++) {
            if (types.get(i).isInstance(value)) {
                return i;
            }
        }
        throw new IllegalStateException(
                value.getClass().getName() + " is newer than the record that holds it. Recompile that record.");
    }
}
