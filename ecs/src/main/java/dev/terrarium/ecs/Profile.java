package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.schedule.Ledger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/** Time and allocation for each system, gathered by {@link Schedule#profile}. */
public final class Profile {
    /** One system's totals, over all threads. Applying its commands counts too. */
    public static final class Entry {
        private final String system;
        private long runs;
        private long entities;
        private long nanos;
        private long bytes;

        private Entry(String system) {
            this.system = system;
        }

        /** The system's name. */
        public String system() {
            return system;
        }

        /** How many times it has run. */
        public long runs() {
            return runs;
        }

        /** How many entities it has visited; 0 for a system that runs once for the world. */
        public long entities() {
            return entities;
        }

        /** The time that it has taken. */
        public long nanos() {
            return nanos;
        }

        /** The bytes that it has allocated. */
        public long bytes() {
            return bytes;
        }
    }

    private final LongSupplier allocatedBytes;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /**
     * An empty profile. {@code allocatedBytes} gives the running total for the thread that calls it; on HotSpot that is
     * {@code com.sun.management.ThreadMXBean.getCurrentThreadAllocatedBytes}. Pass {@code () -> 0} for time alone.
     */
    public Profile(LongSupplier allocatedBytes) {
        this.allocatedBytes = requireNonNull(allocatedBytes);
    }

    /** The systems in the order that they first ran. The entries go on counting. */
    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    /** Starts again from nothing, for instance once the JIT has warmed up. */
    public void clear() {
        entries.clear();
    }

    Ledger ledger() {
        return new Ledger() {
            @Override
            public long allocatedBytes() {
                return allocatedBytes.getAsLong();
            }

            @Override
            public void add(String system, int entities, long nanos, long bytes) {
                Entry entry = entries.computeIfAbsent(system, Entry::new);
                entry.runs++;
                entry.entities += entities;
                entry.nanos += nanos;
                entry.bytes += bytes;
            }
        };
    }
}
