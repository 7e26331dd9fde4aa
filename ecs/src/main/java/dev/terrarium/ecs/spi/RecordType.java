package dev.terrarium.ecs.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** All that the engine knows of an annotated record. The processor writes one subclass for each. */
@SuppressWarnings("exports") // JSpecify is not needed at run time.
public abstract class RecordType<T> {

    private static final AtomicInteger NEXT_SERIAL = new AtomicInteger();

    private final int serial = NEXT_SERIAL.getAndIncrement();
    private final Class<T> javaType;
    private final String simpleName;
    private final RecordKind kind;
    private final String name;
    private final Shape shape;
    private final List<Trait> traits;
    private final boolean primitive;
    private final List<Lane> lanes;

    protected RecordType(int version, Class<T> javaType, RecordKind kind, String name, Shape shape, Trait... traits) {
        Version.require(version, javaType.getName());
        this.javaType = javaType;
        this.simpleName = javaType.getSimpleName();
        this.kind = kind;
        this.name = name;
        this.shape = shape;
        this.traits = List.of(traits);

        List<Lane> flattened = new ArrayList<>();
        flatten("", shape, flattened);
        this.lanes = List.copyOf(flattened);
        this.primitive = kind == RecordKind.COMPONENT
                && shape instanceof RecordShape record
                && record.names().size() == lanes.size()
                && lanes.stream()
                        .allMatch(
                                lane -> lane.kind().isPrimitive() && lane.path().indexOf('.') < 0);
    }

    private static void flatten(String path, Shape shape, List<Lane> lanes) {
        if (shape instanceof RecordShape record) {
            for (int i = 0; i < record.names().size(); i++) {
                String field = record.names().get(i);
                flatten(
                        path.isEmpty() ? field : path + "." + field,
                        record.fields().get(i),
                        lanes);
            }
        } else {
            lanes.add(new Lane(path, shape));
        }
    }

    /** Returns the value of the field at {@code path}, or refuses it for being null. */
    public static <V> V present(@Nullable V value, String path) {
        if (value == null) {
            throw new NullPointerException(
                    "Null in " + path
                            + ": a world does not store null. Use Optional for a field that may be absent, and remove for a component.");
        }
        return value;
    }

    /** A small number for array look-ups. It follows class loading, so nothing observable may depend on it. */
    public final int serial() {
        return serial;
    }

    public final Class<T> javaType() {
        return javaType;
    }

    public final RecordKind kind() {
        return kind;
    }

    /** The stable name, which orders tables and goes into the hash. */
    public final String name() {
        return name;
    }

    public final Shape shape() {
        return shape;
    }

    public final boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public final List<Lane> lanes() {
        return lanes;
    }

    /** Checks a value on its way into a world, and returns it in a form that its giver can no longer change. */
    public T admit(Object value) {
        return javaType.cast(shape.freeze(value, simpleName));
    }

    /** Whether it is a component with only primitive fields, so that every value is fit to store as it is. */
    public final boolean isPrimitive() {
        return primitive;
    }

    /** A bundle's {@code Spawner}. */
    public Object newSpawner(Nursery nursery) {
        throw notStored();
    }

    /** An event's own {@code EventWriter}; empty if the processor that made this type wrote none. */
    public Optional<Object> newWriter(Outbox outbox) {
        return Optional.empty();
    }

    public T read(Lanes lanes, int row) {
        throw notStored();
    }

    /** Stores a value that {@link #admit} has returned. */
    public void write(Lanes lanes, int row, T value) {
        throw notStored();
    }

    /** Returns a {@code MutLookup<T>} of a class of its own, so that the JIT sees one record type at each call. */
    public Object newLookup(Locator<T> locator) {
        throw notStored();
    }

    public Optional<T> defaultValue() {
        return Optional.empty();
    }

    /** Its earlier stable names. */
    public List<String> formerNames() {
        return List.of();
    }

    public Optional<RelationSpec> relation() {
        return Optional.empty();
    }

    /** The most events of this type that a world keeps. */
    public int capacity() {
        return 0;
    }

    /** The types of a bundle's fields. */
    public List<Class<?>> members() {
        return List.of();
    }

    private UnsupportedOperationException notStored() {
        return new UnsupportedOperationException(this + " is not stored in lanes.");
    }

    /** The name that messages use. */
    @Override
    public final String toString() {
        return simpleName;
    }
}
