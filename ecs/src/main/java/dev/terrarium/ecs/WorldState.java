package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.RecordType;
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
final class WorldState {
    private static final SystemMemory BLANK = new SystemMemory();

    final Store store = new Store();
    final Links hierarchy = new Links();
    final PerType<ResourceCell> resources = new PerType<>(ResourceCell::new);
    final PerType<EventLog> events = new PerType<>(type -> new EventLog(type.lanes(), type.capacity()));
    final SortedMap<String, SystemMemory> systems = new TreeMap<>();
    final Rng random = new Rng(0);
    Time time = Time.START;
    /** The stamp that a write gets now. It moves on only when somebody reads changes. */
    long changeClock = 1;

    SystemMemory memoryOf(String system) {
        return systems.computeIfAbsent(system, name -> new SystemMemory());
    }

    void beginTick(double step) {
        time = time.next(step);
        forEachLog(EventLog::beginTick);
    }

    void forgetSystem(String system) {
        memoryOf(system).copyFrom(BLANK);
        forgetReader(system);
    }

    /** Drops a reader's places, which would otherwise hold events back. */
    void forgetReader(String reader) {
        forEachLog(log -> log.forget(reader));
    }

    void forEachLog(Consumer<EventLog> action) {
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
    void copyFrom(WorldState source) {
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
        random.copyFrom(source.random);
        time = source.time;
        changeClock = source.changeClock;
    }
}
