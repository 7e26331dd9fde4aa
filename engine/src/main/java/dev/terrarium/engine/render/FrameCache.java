package dev.terrarium.engine.render;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A cache that keeps all that the last frame used, however much that is, so that a busy scene never makes its entries again. */
public final class FrameCache<K, V> {
    private static final class Entry<V> {
        final V value;
        int lastUsed;

        Entry(V value) {
            this.value = value;
        }
    }

    private final Map<K, Entry<V>> entries = new HashMap<>();
    private final int spare;
    private int frame;
    private int used;

    /** It keeps up to {@code spare} entries that are out of use. */
    public FrameCache(int spare) {
        this.spare = spare;
    }

    public V get(K key, Function<K, V> maker) {
        Entry<V> entry = entries.get(key);
        if (entry == null) {
            entry = new Entry<>(maker.apply(key));
            entry.lastUsed = frame - 1;
            entries.put(key, entry);
        }
        if (entry.lastUsed != frame) {
            entry.lastUsed = frame;
            used++;
        }
        return entry.value;
    }

    public void beginFrame() {
        if (entries.size() - used > spare) {
            entries.values().removeIf(entry -> entry.lastUsed != frame);
        }
        frame++;
        used = 0;
    }

    public void clear() {
        entries.clear();
        used = 0;
    }
}
