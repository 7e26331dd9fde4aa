package dev.terrarium.ecs.spi;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A sealed interface of records and enums. */
public final class SealedShape extends Shape {
    private final List<Class<?>> types;
    private final List<Shape> variants;

    private final Map<String, String> formerNames;

    SealedShape(List<Class<?>> types, List<Shape> variants, Map<String, String> formerNames) {
        this.types = types;
        this.variants = variants;
        this.formerNames = formerNames;
    }

    public List<Class<?>> types() {
        return types;
    }

    public List<Shape> variants() {
        return variants;
    }

    /** The present simple name of each variant's earlier names. */
    public Map<String, String> formerNames() {
        return formerNames;
    }

    @Override
    Object copyPresent(Object value, String path, @Nullable UnaryOperator<Object> entities) {
        return variants.get(indexOf(value)).copy(value, path, entities);
    }

    @Override
    boolean holdsUnorderedSet(Object value) {
        return variants.get(indexOf(value)).holdsUnorderedSet(value);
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

    public int indexOf(Object value) {
        for (int i = 0; i < types.size(); i++) {
            if (types.get(i).isInstance(value)) {
                return i;
            }
        }
        throw new IllegalStateException(
                value.getClass().getName() + " is newer than the record that holds it. Recompile that record.");
    }
}
