package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.Trait;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EventLog;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Table;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hashes a world's state part by part. What is merely known, such as an empty table, leaves no trace. */
final class StateHash {
    private StateHash() {}

    static long of(WorldState state) {
        long hash = 0;
        for (Map.Entry<String, Long> part : parts(state).entrySet()) {
            hash = Hashing.add(Hashing.add(hash, part.getKey()), part.getValue());
        }
        return Hashing.scramble(hash);
    }

    /** Each part's hash, under a label that goes into the hash and also names the part in a comparison. */
    static Map<String, Long> parts(WorldState state) {
        Map<String, Long> parts = new LinkedHashMap<>();
        parts.put("time", state.time.hash());
        parts.put("random generator", state.random.hash());
        parts.put("hierarchy", state.hierarchy.hash());
        parts.put("free ids", state.store.index().hashFreeIds());
        addResources(state, parts);
        for (RecordType<?> type : state.events.types()) {
            addLog("events " + type.name(), state.events.of(type), parts);
        }
        state.systems.forEach((name, memory) -> {
            if (!memory.isBlank()) {
                parts.put("system " + name, memory.hash());
            }
        });
        parts.put("change marks", state.changeClock);
        for (Table table : state.store.tables().occupied()) {
            List<String> names = Arrays.stream(table.columns())
                    .map(column -> column.type().name())
                    .toList();
            parts.put("rows of [" + String.join(", ", names) + "]", table.hash(0));
        }
        for (Column column : state.store.columns().all()) {
            if (!column.type().is(Trait.TRANSIENT)) {
                addSet("rows of " + column.type().name(), column.sparse(), parts);
                addSet("timers of " + column.type().name(), column.expiries(), parts);
                addLog("removals of " + column.type().name(), column.removals(), parts);
            }
        }
        return parts;
    }

    private static void addResources(WorldState state, Map<String, Long> parts) {
        for (RecordType<?> type : state.resources.types()) {
            if (!type.is(Trait.TRANSIENT)) {
                state.resources
                        .of(type)
                        .find()
                        .ifPresent(value -> parts.put(
                                "resource " + type.name(), type.shape().hash(0, value)));
            }
        }
    }

    private static void addSet(String label, @Nullable SparseSet set, Map<String, Long> parts) {
        if (set != null && set.size() > 0) {
            parts.put(label, set.hash(0));
        }
    }

    private static void addLog(String label, @Nullable EventLog log, Map<String, Long> parts) {
        if (log != null && !log.isUnused()) {
            parts.put(label, log.hash());
        }
    }
}
