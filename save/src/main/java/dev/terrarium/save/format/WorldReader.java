package dev.terrarium.save.format;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Turns a world's tree into its image. */
public final class WorldReader {
    private final Catalog catalog;
    private final Node world;

    public WorldReader(Catalog catalog, Node world) {
        this.catalog = catalog;
        this.world = world.allow(
                "time",
                "random",
                "resources",
                "entities",
                "sparse",
                "freeIds",
                "hierarchy",
                "timers",
                "events",
                "changeClock",
                "stamps",
                "removals",
                "systems",
                "schedule",
                "setUp");
    }

    public WorldImage read() {
        WorldImage image = new WorldImage();
        Node time = world.get("time").allow("tick", "step", "stepSinceTick", "stepSinceSeconds");
        image.clock = new WorldImage.Clock(
                time.get("tick").whole(0, Long.MAX_VALUE / 2),
                time.get("step").number(),
                time.get("stepSinceTick").whole(),
                time.get("stepSinceSeconds").number());
        Node random = world.get("random").allow("seed", "state");
        image.seed = random.get("seed").whole();
        image.randomState = random.get("state").whole();
        image.changeClock = world.get("changeClock").whole(1, Long.MAX_VALUE / 2);
        byType(
                "resources",
                RecordKind.RESOURCE,
                image.resources,
                (type, value) -> ValueReader.OF_SAVES.read(value, type, Optional.empty()));
        image.entities.addAll(new Blocks(catalog).read(world.items("entities")));
        image.sparse.addAll(new Blocks(catalog).read(world.items("sparse")));
        world.find("freeIds").ifPresent(ids -> image.freeIds = Ids.parseAll(ids));
        world.find("hierarchy").ifPresent(links -> image.parents = notes(links, Ids::parse, "parents"));
        byType("timers", RecordKind.COMPONENT, image.timers, (type, timers) -> notes(timers, Node::whole, "lastTicks"));
        byType(
                "stamps",
                RecordKind.COMPONENT,
                image.stamps,
                (type, stamps) -> notes(stamps, Node::whole, "added", "changed"));
        byType(
                "events",
                RecordKind.EVENT,
                image.events,
                (type, log) -> log(log, event -> ValueReader.OF_SAVES.read(event, type, Optional.empty())));
        byType("removals", RecordKind.COMPONENT, image.removals, (type, log) -> log(log, Ids::parse));
        for (Node system : world.members("systems")) {
            system.allow("disabled", "started", "inState", "changesRead");
            image.systems.put(
                    system.name(),
                    new WorldImage.Memory(
                            system.flag("disabled"),
                            system.flag("started"),
                            system.flag("inState"),
                            system.get("changesRead").whole(0, image.changeClock)));
        }
        return image;
    }

    /** Refuses a system that the world remembers and that has gone. Under a new name it would start afresh: a start-up system would run again. */
    public void requireSystems(WorldImage image, List<String> present) {
        Set<String> remembered = new HashSet<>(image.systems.keySet());
        Stream.concat(image.events.values().stream(), image.removals.values().stream())
                .forEach(log -> remembered.addAll(log.readers().keySet()));
        for (Node system : world.items("schedule")) {
            if (remembered.contains(system.text()) && !present.contains(system.text())) {
                throw system.fault(
                        "the save remembers the system \"" + Node.brief(system.text())
                                + "\", which the game no longer has. Keep that name with named(...), or call renameSystem or dropSystem in a migration.");
            }
        }
    }

    private <V> void byType(
            String section, RecordKind kind, Map<RecordType<?>, V> target, BiFunction<RecordType<?>, Node, V> reader) {
        for (Node member : world.members(section)) {
            RecordType<?> type = catalog.typeOf(member, kind, Spelling.EXACT);
            if (target.put(type, reader.apply(type, member)) != null) {
                throw member.fault(type + " is given twice, under two of its names.");
            }
        }
    }

    private static WorldImage.Notes notes(Node node, ToLongFunction<Node> item, String... lists) {
        node.allow(Stream.concat(Stream.of("ids"), Stream.of(lists)).toArray(String[]::new));
        long[] entities = Ids.parseAll(node.get("ids"));
        long[][] values = new long[lists.length][];
        for (int i = 0; i < lists.length; i++) {
            values[i] = LaneBytes.longs(node.get(lists[i]), item);
            if (values[i].length != entities.length) {
                throw node.get(lists[i])
                        .fault("there are " + values[i].length + " of these for " + entities.length + " ids.");
            }
        }
        return new WorldImage.Notes(entities, values);
    }

    private static WorldImage.Log log(Node log, Function<Node, Object> reader) {
        log.allow("first", "tickStart", "previousTickStart", "readers", "values");
        Map<String, Long> readers = new LinkedHashMap<>();
        log.members("readers").forEach(position -> readers.put(position.name(), position.whole()));
        return new WorldImage.Log(
                log.get("first").whole(),
                log.get("tickStart").whole(),
                log.get("previousTickStart").whole(),
                readers,
                log.items("values").stream().map(reader).toList());
    }
}
