package dev.terrarium.ecs.spi;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An {@link Optional}. */
public final class OptionalShape extends Shape {
    private final Shape element;

    OptionalShape(Shape element) {
        this.element = element;
    }

    public Shape element() {
        return element;
    }

    @Override
    Object copyPresent(Object value, String path, @Nullable UnaryOperator<Object> entities) {
        Optional<?> optional = (Optional<?>) value;
        if (optional.isEmpty()) {
            return optional;
        }
        Object copied = element.copy(optional.get(), path, entities);
        return copied == optional.get() ? optional : Optional.of(copied);
    }

    @Override
    boolean holdsUnorderedSet(Object value) {
        Optional<?> optional = (Optional<?>) value;
        return optional.isPresent() && element.holdsUnorderedSet(optional.get());
    }

    @Override
    public long hash(long hash, Object value) {
        Optional<?> optional = (Optional<?>) value;
        return optional.isEmpty() ? Hashing.add(hash, 0) : element.hash(Hashing.add(hash, 1), optional.get());
    }

    @Override
    public int compare(Object left, Object right) {
        Optional<?> first = (Optional<?>) left;
        Optional<?> second = (Optional<?>) right;
        return first.isPresent() && second.isPresent()
                ? element.compare(first.get(), second.get())
                : Boolean.compare(first.isPresent(), second.isPresent());
    }
}
