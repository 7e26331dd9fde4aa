package dev.terrarium.ecs.command;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Store;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The layouts that a world has met, found without allocating. One thread uses it at a time: a system with commands ends its batch. */
public final class Layouts {
    private final Store store;
    private @Nullable Layout[] slots = new Layout[16];
    private int[] hashes = new int[16];
    private int count;
    private Layout last;

    public Layouts(Store store) {
        this.store = store;
        this.last = add(new Class<?>[0], 0);
    }

    /** Throws for a null among the parts. */
    public Layout of(Object[] parts) {
        return of(parts, parts.length);
    }

    public Layout of(Recipe recipe) {
        return of(recipe.values(), recipe.size());
    }

    /** The layout of a bundle's fields, which is plain unless it holds other bundles. */
    public Layout ofMembers(RecordType<?> bundle) {

        Class<?>[] classes = bundle.members().toArray(new Class<?>[0]);
        int hash = 0;
        for (Class<?> type : classes) {
            hash = mixed(hash, type);
        }
        for (int slot = hash & (slots.length - 1); slots[slot] != null; slot = (slot + 1) & (slots.length - 1)) {
            if (requireNonNull(slots[slot]).isOf(classes)) {
                return requireNonNull(slots[slot]);
            }
        }
        return add(classes, hash);
    }

    private Layout of(Object[] parts, int size) {
        Layout previous = last;
        Layout layout = previous.successor;
        if (!layout.fits(parts, size)) {
            layout = find(parts, size);
            previous.successor = layout;
        }
        // Storing a reference costs a collector's barrier.
        if (layout != previous) {
            last = layout;
        }
        return layout;
    }

    private Layout find(Object[] parts, int size) {
        int hash = 0;
        for (int i = 0; i < size; i++) {
            hash = mixed(hash, Recipe.present(parts[i]).getClass());
        }
        for (int slot = hash & (slots.length - 1); slots[slot] != null; slot = (slot + 1) & (slots.length - 1)) {
            Layout candidate = requireNonNull(slots[slot]);
            if (hashes[slot] == hash && candidate.fits(parts, size)) {
                return candidate;
            }
        }
        Class<?>[] classes = new Class<?>[size];
        Arrays.setAll(classes, i -> parts[i].getClass());
        return add(classes, hash);
    }

    private static int mixed(int hash, Class<?> type) {
        return 31 * hash + type.hashCode();
    }

    private Layout add(Class<?>[] classes, int hash) {
        Layout layout = new Layout(count, classes, store);
        if (2 * ++count > slots.length) {
            @Nullable Layout[] oldSlots = slots;
            int[] oldHashes = hashes;
            slots = new Layout[2 * oldSlots.length];
            hashes = new int[slots.length];
            for (int slot = 0; slot < oldSlots.length; slot++) {
                if (oldSlots[slot] != null) {
                    insert(requireNonNull(oldSlots[slot]), oldHashes[slot]);
                }
            }
        }
        insert(layout, hash);
        return layout;
    }

    private void insert(Layout layout, int hash) {
        int slot = hash & (slots.length - 1);
        while (slots[slot] != null) {
            slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = layout;
        hashes[slot] = hash;
    }
}
