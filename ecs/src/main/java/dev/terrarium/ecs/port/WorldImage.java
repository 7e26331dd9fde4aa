package dev.terrarium.ecs.port;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A world's state as plain data, without its transient records. Entities are their bits. */
public final class WorldImage {
    /** Entities, and for each of some components their values in the first rows of its lanes. */
    public static final class Block {
        public final long[] entities;
        public final Map<RecordType<?>, Lanes> components = new LinkedHashMap<>();

        public Block(long[] entities) {
            this.entities = entities;
        }
    }

    /** Numbers that belong to entities: {@code values[n][i]} to {@code entities[i]}. */
    public static final class Notes {
        public final long[] entities;
        public final long[][] values;

        public Notes(long[] entities, long[]... values) {
            this.entities = entities;
            this.values = values;
        }
    }

    /**
     * The events that a world keeps, or the entities that have lost a component.
     *
     * @param first the number of the first of the values
     */
    public record Log(
            long first, long tickStart, long previousTickStart, Map<String, Long> readers, List<Object> values) {}

    /** What a world remembers of a system. */
    public record Memory(boolean disabled, boolean started, boolean inState, long changesRead) {}

    /** The tick, its length, and when the length last changed. */
    public record Clock(long tick, double step, long stepSinceTick, double stepSinceSeconds) {}

    public Clock clock = new Clock(0, 0, 0, 0);
    public long seed;
    public long randomState;
    public long changeClock = 1;
    /** In the order that they will be issued. An index whose generations have run out has the generation 0. */
    public long[] freeIds = new long[0];
    /** Every live entity, once. */
    public final List<Block> entities = new ArrayList<>();
    /** Further components of those entities. */
    public final List<Block> sparse = new ArrayList<>();
    /** Each child with its parent, siblings in their order. */
    public Notes parents = new Notes(new long[0], new long[0]);
    /** When each value of a tracked component was added, and when it last changed. */
    public final Map<RecordType<?>, Notes> stamps = new LinkedHashMap<>();
    /** The last tick of each timed value. */
    public final Map<RecordType<?>, Notes> timers = new LinkedHashMap<>();

    public final Map<RecordType<?>, Object> resources = new LinkedHashMap<>();
    public final Map<RecordType<?>, Log> events = new LinkedHashMap<>();
    public final Map<RecordType<?>, Log> removals = new LinkedHashMap<>();
    public final Map<String, Memory> systems = new LinkedHashMap<>();

    public WorldImage() {}
}
