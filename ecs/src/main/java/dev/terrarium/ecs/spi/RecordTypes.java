package dev.terrarium.ecs.spi;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the generated {@link RecordType} of a class, so that users annotate and never register. */
public final class RecordTypes {
    /** Listed in {@code META-INF/services} for each record, for platforms that cannot load a class by name. */
    public interface Provider {
        RecordType<?> type();
    }

    private static final ClassValue<Slot> SLOTS = new ClassValue<>() {
        @Override
        protected Slot computeValue(Class<?> type) {
            return new Slot();
        }
    };

    private RecordTypes() {}

    /** The type that an initialised generated class describes; empty for any other class. */
    public static Optional<RecordType<?>> describedBy(Class<?> generated) {
        return Optional.<RecordType<?>>ofNullable(SLOTS.get(generated).described);
    }

    /** Called by each generated class as it is initialised. */
    public static <T> RecordType<T> register(RecordType<T> type) {
        SLOTS.get(type.javaType()).type = type;
        SLOTS.get(type.getClass()).described = type;
        return type;
    }

    /** The type of an annotated record. Throws, with the remedy, for any other class. */
    @SuppressWarnings("unchecked") // A slot is filled only with its own class's type.
    public static <T> RecordType<T> of(Class<T> javaType) {
        RecordType<?> known = SLOTS.get(javaType).type;
        return (RecordType<T>) (known != null ? known : load(javaType));
    }

    /** Like {@link #of(Class)}, for a record that has to be of one kind. */
    public static <T> RecordType<T> of(Class<T> javaType, RecordKind kind) {
        RecordType<T> type = of(javaType);
        if (type.kind() != kind) {
            throw new IllegalArgumentException(type + " is " + describe(type.kind()) + ", but " + describe(kind)
                    + " is needed here. " + usage(type.kind()));
        }
        return type;
    }

    private static RecordType<?> load(Class<?> javaType) {
        try {
            TypeLoader.load(javaType.getName().replace('$', '_') + "RecordType", javaType);
        } catch (ClassNotFoundException missing) {
            throw new IllegalArgumentException(
                    javaType.getName() + " is not a known component, bundle, resource or event. " + remedy(javaType),
                    missing);
        } catch (LinkageError failure) {
            Throwable cause = failure.getCause() == null ? failure : failure.getCause();
            throw new IllegalStateException("Cannot load " + javaType.getName() + ": " + cause, failure);
        }
        return requireNonNull(SLOTS.get(javaType).type, javaType.getName());
    }

    private static String remedy(Class<?> javaType) {
        if (javaType.getName().startsWith("java.")) {
            return "Wrap the value in a record of your own, or to pass several components, pass an array.";
        }
        String declare = javaType.isEnum()
                ? "To use it as a game state, annotate it with @Resource"
                : "Declare it as a record outside any method, annotate it with @Component, @Bundle, @Resource or @Event";
        return declare + ", and compile it with terrarium-processor on the annotation processor path.";
    }

    private static String describe(RecordKind kind) {
        return switch (kind) {
            case COMPONENT -> "a @Component";
            case RESOURCE -> "a @Resource";
            case EVENT -> "an @Event";
            case BUNDLE -> "a @Bundle";
        };
    }

    private static String usage(RecordKind kind) {
        return switch (kind) {
            case COMPONENT -> "Give it to an entity with spawn or set.";
            case RESOURCE -> "Use it with setResource and resource.";
            case EVENT -> "Use it with send and reader.";
            case BUNDLE -> "Name one of its components.";
        };
    }

    private static final class Slot {
        volatile @Nullable RecordType<?> type;
        volatile @Nullable RecordType<?> described;
    }
}
