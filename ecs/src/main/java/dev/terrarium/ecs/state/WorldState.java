package dev.terrarium.ecs.state;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.spi.Trait;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EventLog;
import dev.terrarium.ecs.storage.Links;
import dev.terrarium.ecs.storage.PerType;
import dev.terrarium.ecs.storage.Store;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** All that decides a world's future, and nothing else. A snapshot is a second one of these. */
public final class WorldState {
    private static final SystemMemory BLANK = new SystemMemory();

    public final Store store = new Store();
    public final Links hierarchy = new Links();
    public final PerType<ResourceCell> resources = new PerType<>(ResourceCell::new);
    public final PerType<EventLog> events = new PerType<>(type -> new EventLog(type.lanes(), type.capacity()));
    final SortedMap<String, SystemMemory> systems = new TreeMap<>();
    public final RandomState random;
    public WorldImage.Clock clock = Clocks.START;
    /** The stamp that a write gets now. It moves on only when somebody reads changes. */
    public long changeClock = 1;

    public WorldState(RandomState random) {
        this.random = random;
    }

    public long tick() {
        return clock.tick();
    }

    public ResourceCell resource(Class<?> type) {
        return resources.of(RecordTypes.of(type, RecordKind.RESOURCE));
    }

    public SystemMemory memoryOf(String system) {
        return systems.computeIfAbsent(system, name -> new SystemMemory());
    }

    public void beginTick(double step) {
        clock = Clocks.next(clock, step);
        forEachLog(EventLog::beginTick);
    }

    public void forgetSystem(String system) {
        memoryOf(system).copyFrom(BLANK);
        forgetReader(system);
    }

    /** Drops a reader's places, which would otherwise hold events back. */
    public void forgetReader(String reader) {
        forEachLog(log -> log.forget(reader));
    }

    public void forEachLog(Consumer<EventLog> action) {
        for (int i = 0; i < events.types().size(); i++) {
            action.accept(events.of(events.types().get(i)));
        }
        for (Column column : store.columns().all()) {
            EventLog removals = column.removals();
            if (removals != null) {
                action.accept(removals);
            }
        }
    }

    /** Becomes a copy of the source, apart from transient resources, which belong to the running program. */
    public void copyFrom(WorldState source) {
        // Meeting a type can fail on its name, so that comes before any change.
        source.resources.types().forEach(resources::of);
        source.events.types().forEach(events::of);
        store.copyFrom(source.store);
        hierarchy.copyFrom(source.hierarchy);
        for (RecordType<?> type : resources.types()) {
            if (!type.is(Trait.TRANSIENT)) {
                resources.of(type).copyFrom(source.resources.find(type));
            }
        }
        for (RecordType<?> type : events.types()) {
            events.of(type).copyFrom(source.events.find(type));
        }
        source.systems.keySet().forEach(this::memoryOf);
        systems.forEach((name, memory) -> memory.copyFrom(source.systems.getOrDefault(name, BLANK)));
        random.resume(source.random.seed(), source.random.position());
        clock = source.clock;
        changeClock = source.changeClock;
    }
}
