package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.RecordType;
import java.util.HashMap;
import java.util.Map;

/** Keeps two types from sharing a stable name, which would leave their order undefined. */
final class StableNames {
    private final Map<String, RecordType<?>> owners = new HashMap<>();

    void claim(RecordType<?> type) {
        RecordType<?> owner = owners.putIfAbsent(type.name(), type);
        if (owner != null && owner != type) {
            throw new IllegalArgumentException(
                    type.javaType().getName() + " and " + owner.javaType().getName() + " both have the stable name \""
                            + type.name() + "\". Give one of them another name in its annotation.");
        }
    }
}
