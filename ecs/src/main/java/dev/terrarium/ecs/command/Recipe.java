package dev.terrarium.ecs.command;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Bundles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The checked components, and the children, that the arguments of a spawn or a set come to. */
public final class Recipe {
    private RecordType<?>[] types = new RecordType<?>[4];
    private Object[] values = new Object[4];
    private boolean[] givenDirectly = new boolean[4];
    private int size;
    private List<Recipe> children = List.of();

    /** Adds a component or bundle that the user has listed, and so may not list twice. */
    public void addListed(@Nullable Object value) {
        add(value, true);
    }

    public Recipe addAll(Recipe other) {
        for (int i = 0; i < other.size; i++) {
            put(other.types[i], other.values[i], false);
        }
        return addChildren(other.children);
    }

    /** Adds one component or bundle. */
    public Recipe add(Object value) {
        add(value, false);
        return this;
    }

    private void add(@Nullable Object value, boolean directly) {
        RecordType<?> type = typeOfValue(value);
        if (Bundles.isBundle(type)) {
            for (Object member : Bundles.split(type, requireNonNull(value))) {
                add(member, false);
            }
        } else {
            put(type, type.admit(requireNonNull(value)), directly);
        }
    }

    static Object present(@Nullable Object value) {
        if (value == null) {
            throw new NullPointerException("A component cannot be null. Leave it out, or remove it.");
        }
        return value;
    }

    /** The type of a component or bundle value. Throws, with the remedy, for any other value. */
    public static RecordType<?> typeOfValue(@Nullable Object value) {
        if (present(value) instanceof Class<?> type) {
            throw new IllegalArgumentException("A component's value is needed here, not its class. Pass new "
                    + type.getSimpleName() + "(...), or spawn a ComponentSet to get defaults.");
        }
        return Bundles.typeOf(present(value).getClass());
    }

    public void addDefault(RecordType<?> type) {
        if (indexOf(type) < 0) {
            Object value = type.defaultValue()
                    .orElseThrow(
                            () -> new IllegalArgumentException(type + " has no default to spawn with. Pass a value "
                                    + "beside the set, or give the record a static final field marked @Default."));
            put(type, type.admit(value), false);
        }
    }

    private void put(RecordType<?> type, Object value, boolean directly) {
        int at = indexOf(type);
        if (at < 0) {
            if (size == types.length) {
                types = Arrays.copyOf(types, size * 2);
                values = Arrays.copyOf(values, size * 2);
                givenDirectly = Arrays.copyOf(givenDirectly, size * 2);
            }
            at = size++;
            types[at] = type;
        } else if (directly && givenDirectly[at]) {
            throw new IllegalArgumentException(
                    type + " is given twice, and an entity has one of each component. Pass only one.");
        }
        values[at] = value;
        givenDirectly[at] = directly;
    }

    private int indexOf(RecordType<?> type) {
        for (int i = 0; i < size; i++) {
            if (types[i] == type) {
                return i;
            }
        }
        return -1;
    }

    public Recipe addChildren(List<Recipe> more) {
        if (!more.isEmpty()) {
            children = concat(children, more);
        }
        return this;
    }

    public Recipe without(List<RecordType<?>> unwanted) {
        Recipe rest = new Recipe().addChildren(children);
        for (int i = 0; i < size; i++) {
            if (!unwanted.contains(types[i])) {
                rest.put(types[i], values[i], false);
            }
        }
        return rest;
    }

    public int size() {
        return size;
    }

    public RecordType<?> type(int position) {
        return types[position];
    }

    public Object value(int position) {
        return values[position];
    }

    public List<Recipe> children() {
        return children;
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Only the first {@link #size} count. */
    Object[] values() {
        return values;
    }
}
