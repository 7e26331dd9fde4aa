package dev.terrarium.ecs.spi;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A {@link Set}, whose order is part of its value. */
public final class SetShape extends Shape {
    private final Shape element;

    SetShape(Shape element) {
        this.element = element;
    }

    public Shape element() {
        return element;
    }

    /** The order of any other set, such as {@code Set.of} or a {@code HashSet}, can differ from one process to the next. */
    private static boolean hasOrder(Object set) {
        return set instanceof Frozen
                || set instanceof LinkedHashSet
                || set instanceof SortedSet
                || set instanceof EnumSet;
    }

    @Override
    Object copyPresent(Object value, String path, @Nullable UnaryOperator<Object> entities) {
        if (entities == null && value instanceof Frozen) {
            return value;
        }
        List<Object> elements = new ArrayList<>();
        for (Object each : (Set<?>) value) {
            elements.add(element.copy(each, path, entities));
        }
        if (!hasOrder(value)) {
            elements.sort(element::compare);
        }
        return new Frozen(Collections.unmodifiableSet(new LinkedHashSet<>(elements)));
    }

    @Override
    boolean holdsUnorderedSet(Object value) {
        return !hasOrder(value) || element.anyHoldsUnorderedSet((Set<?>) value);
    }

    @Override
    public long hash(long hash, Object value) {
        Set<?> set = (Set<?>) value;
        long result = Hashing.add(hash, set.size());
        for (Object each : set) {
            result = element.hash(result, each);
        }
        return result;
    }

    @Override
    public int compare(Object left, Object right) {
        Set<?> first = (Set<?>) left;
        Set<?> second = (Set<?>) right;
        int order = Integer.compare(first.size(), second.size());
        Iterator<?> these = first.iterator();
        Iterator<?> those = second.iterator();
        while (order == 0 && these.hasNext()) {
            order = element.compare(these.next(), those.next());
        }
        return order;
    }

    /** Marks a set as immutable all the way down, so that storing it again costs nothing. */
    private static final class Frozen extends AbstractSet<Object> {
        private final Set<Object> elements;

        Frozen(Set<Object> elements) {
            this.elements = elements;
        }

        @Override
        public Iterator<Object> iterator() {
            return elements.iterator();
        }

        @Override
        public int size() {
            return elements.size();
        }

        @Override
        public boolean contains(@Nullable Object each) {
            return elements.contains(each);
        }
    }
}
