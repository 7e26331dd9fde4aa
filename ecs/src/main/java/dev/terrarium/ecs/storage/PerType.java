package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.RecordType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One holder for each resource or event type that a world has met, listed in order of stable name. */
public final class PerType<H> {
    private final StableNames names = new StableNames();
    private final Map<RecordType<?>, H> holders = new HashMap<>();
    private final List<RecordType<?>> types = new ArrayList<>();
    private final Function<RecordType<?>, H> factory;

    public PerType(Function<RecordType<?>, H> factory) {
        this.factory = factory;
    }

    public H of(RecordType<?> type) {
        H holder = holders.get(type);
        if (holder == null) {
            names.claim(type);
            holder = factory.apply(type);
            holders.put(type, holder);
            types.add(type);
            types.sort(Comparator.comparing(RecordType::name));
        }
        return holder;
    }

    public @Nullable H find(RecordType<?> type) {
        return holders.get(type);
    }

    /** Callers leave the list as it is. */
    public List<RecordType<?>> types() {
        return types;
    }
}
