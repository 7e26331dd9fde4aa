package dev.terrarium.ecs.state;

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
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Hashes a world's state part by part. What is merely known, such as an empty table, leaves no trace. */
public final class StateHash {
    private StateHash() {}

    public static long of(WorldState state) {
        long hash = 0;
        for (Map.Entry<String, Long> part : parts(state).entrySet()) {
            hash = Hashing.add(Hashing.add(hash, part.getKey()), part.getValue());
        }
        return Hashing.scramble(hash);
    }

    /** Each part's hash, under a label that goes into the hash and also names the part in a comparison. */
    public static Map<String, Long> parts(WorldState state) {
        Map<String, Long> parts = new LinkedHashMap<>();
        parts.put("time", Clocks.hash(state.clock));
        parts.put("random generator", Hashing.add(Hashing.add(0, state.random.seed()), state.random.position()));
        parts.put("hierarchy", state.hierarchy.hash());
        parts.put("free ids", state.store.index().hashFreeIds());
        addResources(state, parts);
        for (RecordType<?> type : state.events.types()) {
            addLog("events " + type.name(), state.events.of(type), parts);
        }
        LongUnaryOperator rank = stampRank(state);
        state.systems.forEach((name, memory) -> {
            if (!memory.isBlank()) {
                parts.put("system " + name, memory.hash(rank));
            }
        });
        for (Table table : state.store.tables().occupied()) {
            List<String> names = Arrays.stream(table.columns())
                    .map(column -> column.type().name())
                    .toList();
            long hash = table.hashEntities(0);
            for (Column column : table.columns()) {
                hash = column.hash(hash, table.lanes(column), table.size(), rank);
            }
            parts.put("rows of [" + String.join(", ", names) + "]", hash);
        }
        for (Column column : state.store.columns().all()) {
            if (!column.type().is(Trait.TRANSIENT)) {
                occupied(column.sparse())
                        .ifPresent(set -> parts.put(
                                "rows of " + column.type().name(),
                                column.hash(set.hashEntities(0), set.lanes(), set.size(), rank)));
                occupied(column.expiries())
                        .ifPresent(set -> parts.put(
                                "timers of " + column.type().name(),
                                set.lanes().hash(set.hashEntities(0), 1, 0, set.size())));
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

    /**
     * All that a stamp decides is which systems have yet to see it, so it is hashed as the number of their marks below it.
     * Marks that are taken outside systems, as for drawing, then leave the hash alone.
     */
    private static LongUnaryOperator stampRank(WorldState state) {
        long[] marks = state.systems.values().stream()
                .mapToLong(memory -> memory.changesRead)
                .filter(mark -> mark > 0)
                .sorted()
                .toArray();
        return stamp -> {
            int found = Arrays.binarySearch(marks, stamp);
            return found >= 0 ? found : -found - 1;
        };
    }

    private static Optional<SparseSet> occupied(@Nullable SparseSet set) {
        return Optional.ofNullable(set).filter(present -> present.size() > 0);
    }

    private static void addLog(String label, @Nullable EventLog log, Map<String, Long> parts) {
        if (log != null && !log.isUnused()) {
            parts.put(label, log.hash());
        }
    }
}
