package dev.terrarium.ecs.state;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a world keeps one resource. Systems hold the cell itself, so it lasts as long as the world. */
public final class ResourceCell {
    private final RecordType<?> type;
    private @Nullable Object value;

    ResourceCell(RecordType<?> type) {
        this.type = type;
    }

    /** The resource type of a value. An enum constant with a body has a class of its own. */
    public static RecordType<?> typeOf(Object value) {
        requireNonNull(value, "A resource cannot be null. Use removeResource to take one away.");
        Class<?> javaType = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        return RecordTypes.of(javaType, RecordKind.RESOURCE);
    }

    public Object get() {
        if (value == null) {
            throw new NoSuchElementException(
                    "The world has no " + type + " resource. Call setResource first, or ask for it as an Optional.");
        }
        return value;
    }

    public void set(Object newValue) {
        value = type.admit(RecordType.present(newValue, type.toString()));
    }

    public Optional<Object> find() {
        return Optional.ofNullable(value);
    }

    public boolean clear() {
        boolean wasSet = value != null;
        value = null;
        return wasSet;
    }

    void copyFrom(@Nullable ResourceCell source) {
        value = source == null ? null : source.value;
    }
}
