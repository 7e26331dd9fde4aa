package dev.terrarium.save.format;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.LaneKind;
import dev.terrarium.ecs.spi.RecordType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a world's image into a tree. Sections with nothing in them are left out. */
public final class WorldWriter {
    private final Catalog catalog;
    private final boolean bulk;

    /** With {@code bulk}, lanes and lists of ids are bytes. */
    public WorldWriter(Catalog catalog, boolean bulk) {
        this.catalog = catalog;
        this.bulk = bulk;
    }

    /** An object from alternating names and values, without those that are empty or false. */
    public static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object value = namesAndValues[i + 1];
            if (!(value instanceof Map<?, ?> map && map.isEmpty())
                    && !(value instanceof List<?> list && list.isEmpty())
                    && !(value instanceof Boolean flag && !flag)) {
                object.put((String) namesAndValues[i], value);
            }
        }
        return object;
    }

    public Map<String, Object> write(WorldImage image, List<String> schedule, List<String> setUp) {
        Map<String, Object> systems = new LinkedHashMap<>();
        image.systems.forEach((name, memory) -> systems.put(
                name,
                object(
                        "disabled",
                        memory.disabled(),
                        "started",
                        memory.started(),
                        "inState",
                        memory.inState(),
                        "changesRead",
                        memory.changesRead())));
        return object(
                "time",
                object(
                        "tick",
                        image.clock.tick(),
                        "step",
                        image.clock.step(),
                        "stepSinceTick",
                        image.clock.stepSinceTick(),
                        "stepSinceSeconds",
                        image.clock.stepSinceSeconds()),
                "random",
                object("seed", image.seed, "state", image.randomState),
                "resources",
                byType(image.resources, (type, value) -> ValueWriter.write(type.shape(), value)),
                "entities",
                blocks(image.entities),
                "sparse",
                blocks(image.sparse),
                "freeIds",
                ids(image.freeIds),
                "hierarchy",
                image.parents.entities.length == 0
                        ? Map.of()
                        : object("ids", ids(image.parents.entities), "parents", ids(image.parents.values[0])),
                "timers",
                byType(
                        image.timers,
                        (type, notes) -> object("ids", ids(notes.entities), "lastTicks", numbers(notes.values[0]))),
                "events",
                byType(image.events, (type, log) -> log(log, event -> ValueWriter.write(type.shape(), event))),
                "changeClock",
                image.changeClock,
                "stamps",
                byType(
                        image.stamps,
                        (type, notes) -> object(
                                "ids",
                                ids(notes.entities),
                                "added",
                                numbers(notes.values[0]),
                                "changed",
                                numbers(notes.values[1]))),
                "removals",
                byType(image.removals, (type, log) -> log(log, entity -> Ids.text((Long) entity))),
                "systems",
                systems,
                "schedule",
                schedule,
                "setUp",
                setUp);
    }

    private <V> Map<String, @Nullable Object> byType(
            Map<RecordType<?>, V> values, BiFunction<RecordType<?>, V, @Nullable Object> writer) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        values.forEach((type, value) -> object.put(catalog.nameOf(type), writer.apply(type, value)));
        return object;
    }

    private static Map<String, Object> log(WorldImage.Log log, Function<Object, @Nullable Object> writer) {
        return object(
                "first",
                log.first(),
                "tickStart",
                log.tickStart(),
                "previousTickStart",
                log.previousTickStart(),
                "readers",
                log.readers(),
                "values",
                log.values().stream().map(writer).toList());
    }

    private Object ids(long[] entities) {
        return bulk && entities.length > 0
                ? numbers(entities)
                : Trees.lazyList(entities.length, i -> Ids.text(entities[i]));
    }

    private Object numbers(long[] numbers) {
        return bulk
                ? LaneBytes.pack(numbers, LaneKind.LONG, numbers.length)
                : Trees.lazyList(numbers.length, i -> numbers[i]);
    }

    private List<Object> blocks(List<WorldImage.Block> blocks) {
        if (bulk) {
            return Trees.lazyList(
                    blocks.size(),
                    i -> object(
                            Blocks.IDS,
                            ids(blocks.get(i).entities),
                            Blocks.LANES,
                            byType(
                                    blocks.get(i).components,
                                    (type, lanes) -> SavedLanes.write(type, lanes, blocks.get(i).entities.length))));
        }
        NavigableMap<Integer, WorldImage.Block> byFirstRow = new TreeMap<>();
        int rows = 0;
        for (WorldImage.Block block : blocks) {
            byFirstRow.put(rows, block);
            rows += block.entities.length;
        }
        return Trees.lazyList(rows, row -> {
            Map.Entry<Integer, WorldImage.Block> block = requireNonNull(byFirstRow.floorEntry(row));
            return row(block.getValue(), row - block.getKey());
        });
    }

    private Map<String, @Nullable Object> row(WorldImage.Block block, int row) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        object.put(Blocks.ID, Ids.text(block.entities[row]));
        object.putAll(
                byType(block.components, (type, lanes) -> ValueWriter.write(type.shape(), type.read(lanes, row))));
        return object;
    }
}
