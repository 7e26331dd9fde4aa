package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordShape;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import java.util.List;
import java.util.function.Function;

/** Takes bundles apart into their components, and puts them together. */
public final class Bundles {
    private Bundles() {}

    public static boolean isBundle(RecordType<?> type) {
        return type.kind() == RecordKind.BUNDLE;
    }

    /** The type of a component or bundle. Throws for any other class. */
    public static <T> RecordType<T> typeOf(Class<T> javaType) {
        RecordType<T> type = RecordTypes.of(javaType);
        return type.kind() == RecordKind.COMPONENT || isBundle(type)
                ? type
                : RecordTypes.of(javaType, RecordKind.COMPONENT);
    }

    /** A component itself, or the components of a bundle. */
    public static List<RecordType<?>> componentsOf(Class<?> javaType) {
        RecordType<?> type = typeOf(javaType);
        if (!isBundle(type)) {
            return List.of(type);
        }
        return type.members().stream()
                .flatMap(member -> componentsOf(member).stream())
                .toList();
    }

    public static Object[] split(RecordType<?> bundle, Object value) {
        RecordShape shape = (RecordShape) bundle.shape();
        Object[] parts = shape.split(value);
        for (int i = 0; i < parts.length; i++) {
            if (parts[i] == null) {
                RecordType.present(null, bundle + "." + shape.names().get(i));
            }
        }
        return parts;
    }

    public static Object join(RecordType<?> bundle, Function<Class<?>, Object> member) {
        return ((RecordShape) bundle.shape())
                .join(bundle.members().stream().map(member).toArray());
    }
}
