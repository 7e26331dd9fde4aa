package dev.terrarium.ecs.spi;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A {@link Map}, whose order is part of its value. */
public final class MapShape extends Shape {
    private final Shape keys;
    private final Shape values;

    MapShape(Shape keys, Shape values) {
        this.keys = keys;
        this.values = values;
    }

    public Shape keys() {
        return keys;
    }

    public Shape values() {
        return values;
    }

    /** Whether it is one of the JDK's maps that iterate in order of hash, or at random. */
    static boolean hasNoOrder(Object value) {
        Class<?> type = value.getClass();
        return type == HashMap.class
                || type == Map.of().getClass()
                || type == Map.of(0, 0).getClass();
    }

    @Override
    Object copyPresent(Object value, String path, @Nullable UnaryOperator<Object> entities) {
        if (entities == null && value instanceof Frozen) {
            return value;
        }
        List<Map.Entry<Object, Object>> entries = new ArrayList<>();
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            entries.add(Map.entry(
                    keys.copy(entry.getKey(), path, entities), values.copy(entry.getValue(), path, entities)));
        }
        // The order of Map.of and of a HashMap can differ from one process to the next.
        if (!(value instanceof LinkedHashMap || value instanceof SortedMap || value instanceof Frozen)) {
            entries.sort((left, right) -> keys.compare(left.getKey(), right.getKey()));
        }
        Map<Object, Object> ordered = new LinkedHashMap<>();
        entries.forEach(entry -> ordered.put(entry.getKey(), entry.getValue()));
        return new Frozen(Collections.unmodifiableMap(ordered));
    }

    @Override
    boolean holdsUnorderedSet(Object value) {
        Map<?, ?> map = (Map<?, ?>) value;
        return keys.anyHoldsUnorderedSet(map.keySet()) || values.anyHoldsUnorderedSet(map.values());
    }

    @Override
    public long hash(long hash, Object value) {
        Map<?, ?> map = (Map<?, ?>) value;
        long result = Hashing.add(hash, map.size());
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            result = values.hash(keys.hash(result, entry.getKey()), entry.getValue());
        }
        return result;
    }

    @Override
    public int compare(Object left, Object right) {
        Map<?, ?> first = (Map<?, ?>) left;
        Map<?, ?> second = (Map<?, ?>) right;
        int order = Integer.compare(first.size(), second.size());
        Iterator<? extends Map.Entry<?, ?>> these = first.entrySet().iterator();
        Iterator<? extends Map.Entry<?, ?>> those = second.entrySet().iterator();
        while (order == 0 && these.hasNext()) {
            Map.Entry<?, ?> one = these.next();
            Map.Entry<?, ?> other = those.next();
            order = keys.compare(one.getKey(), other.getKey());
            if (order == 0) {
                order = values.compare(one.getValue(), other.getValue());
            }
        }
        return order;
    }

    /** Marks a map as immutable all the way down, so that storing it again costs nothing. */
    private static final class Frozen extends AbstractMap<Object, Object> {
        private final Map<Object, Object> entries;

        Frozen(Map<Object, Object> entries) {
            this.entries = entries;
        }

        @Override
        public Set<Map.Entry<Object, Object>> entrySet() {
            return entries.entrySet();
        }

        @Override
        public @Nullable Object get(@Nullable Object key) {
            return entries.get(key);
        }

        @Override
        public boolean containsKey(@Nullable Object key) {
            return entries.containsKey(key);
        }
    }
}
