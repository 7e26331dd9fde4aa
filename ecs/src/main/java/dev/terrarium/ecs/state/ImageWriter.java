package dev.terrarium.ecs.state;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.Trait;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.EventLog;
import dev.terrarium.ecs.storage.Links;
import dev.terrarium.ecs.storage.Rows;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Table;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Lists a world's state as an image. As in the hash, what is merely known leaves no trace. */
public final class ImageWriter {
    private ImageWriter() {}

    public static WorldImage imageOf(WorldState state) {
        WorldImage image = new WorldImage();
        image.clock = state.clock;
        image.seed = state.random.seed();
        image.randomState = state.random.position();
        image.changeClock = state.changeClock;
        image.freeIds = state.store.index().freeIds();
        image.parents = parents(state);
        for (Table table : state.store.tables().occupied()) {
            WorldImage.Block block = new WorldImage.Block(entitiesOf(table));
            Arrays.stream(table.columns()).forEach(column -> block.components.put(column.type(), table.lanes(column)));
            image.entities.add(block);
        }
        for (Column column : state.store.columns().all()) {
            if (!column.type().is(Trait.TRANSIENT)) {
                addColumn(column, image);
            }
        }
        for (RecordType<?> type : state.resources.types()) {
            if (!type.is(Trait.TRANSIENT)) {
                state.resources.of(type).find().ifPresent(value -> image.resources.put(type, value));
            }
        }
        for (RecordType<?> type : state.events.types()) {
            EventLog log = state.events.of(type);
            if (!log.isUnused()) {
                image.events.put(type, log.image(row -> type.read(log.lanes(), row)));
            }
        }
        state.systems.forEach((name, memory) -> {
            if (!memory.isBlank()) {
                image.systems.put(
                        name,
                        new WorldImage.Memory(memory.disabled, memory.started, memory.inState, memory.changesRead));
            }
        });
        return image;
    }

    private static long[] entitiesOf(Rows rows) {
        return Arrays.copyOf(rows.entities(), rows.size());
    }

    private static void addColumn(Column column, WorldImage image) {
        SparseSet sparse = column.sparse();
        if (sparse != null && sparse.size() > 0) {
            WorldImage.Block block = new WorldImage.Block(entitiesOf(sparse));
            block.components.put(column.type(), sparse.lanes());
            image.sparse.add(block);
        }
        SparseSet expiries = column.expiries();
        if (expiries != null && expiries.size() > 0) {
            image.timers.put(
                    column.type(),
                    new WorldImage.Notes(
                            entitiesOf(expiries),
                            Arrays.copyOf((long[]) expiries.lanes().array(0), expiries.size())));
        }
        EventLog removals = column.removals();
        if (removals != null) {
            addStamps(column, sparse == null ? image.entities : image.sparse, image);
            if (!removals.isUnused()) {
                image.removals.put(
                        column.type(),
                        removals.image(row -> ((long[]) removals.lanes().array(0))[row]));
            }
        }
    }

    private static void addStamps(Column column, List<WorldImage.Block> blocks, WorldImage image) {
        List<WorldImage.Block> holders = blocks.stream()
                .filter(block -> block.components.containsKey(column.type()))
                .toList();
        Function<Function<Lanes, long[]>, long[]> gather = stamps -> holders.stream()
                .flatMapToLong(block -> Arrays.stream(
                        stamps.apply(requireNonNull(block.components.get(column.type()))), 0, block.entities.length))
                .toArray();
        if (!holders.isEmpty()) {
            long[] entities = holders.stream()
                    .flatMapToLong(block -> Arrays.stream(block.entities))
                    .toArray();
            image.stamps.put(
                    column.type(),
                    new WorldImage.Notes(
                            entities, gather.apply(column::addedStamps), gather.apply(column::changedStamps)));
        }
    }

    private static WorldImage.Notes parents(WorldState state) {
        EntityIndex index = state.store.index();
        LongStream.Builder children = LongStream.builder();
        LongStream.Builder parents = LongStream.builder();
        for (int parent = 0; parent < index.extent(); parent++) {
            for (int child = state.hierarchy.firstChild(parent);
                    child != Links.NONE;
                    child = state.hierarchy.nextSibling(child)) {
                children.add(index.handleAt(child));
                parents.add(index.handleAt(parent));
            }
        }
        return new WorldImage.Notes(children.build().toArray(), parents.build().toArray());
    }
}
