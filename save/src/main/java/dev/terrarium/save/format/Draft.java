package dev.terrarium.save.format;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's tree, opened up for migrations: each entity is one changeable map, whichever encoding and storage it came from. */
public final class Draft {
    private record SparseValue(Entity entity, String component) {}

    private final Map<String, Object> sections = new LinkedHashMap<>();
    private final Map<Entity, Map<String, Object>> entities = new LinkedHashMap<>();
    private final List<SparseValue> sparseOrder = new ArrayList<>();
    // A few bytes of lanes can stand for many values, so these are counted as a file's are.
    private final Trees budget;

    public Draft(String file, Node world) {
        budget = new Trees(() -> file + " (opened for migration)");
        world.members().stream()
                .filter(section -> !List.of("entities", "sparse").contains(section.name()))
                .forEach(section -> sections.put(section.name(), section.value()));
        // Reading the sections checks their kinds, which the casts below rely on.
        Stream.of("resources", "timers", "stamps", "systems").forEach(world::members);
        Stream.of("events", "removals")
                .flatMap(section -> world.members(section).stream())
                .forEach(log -> {
                    log.members("readers");
                    log.items("values");
                });
        world.items("schedule");
        forEachRow(world.items("entities"), (row, id, components) -> {
            if (entities.put(id, components) != null) {
                throw row.fault(id + " is listed twice.");
            }
        });
        forEachRow(
                world.items("sparse"),
                (row, id, components) -> components.forEach((name, value) -> {
                    Map<String, Object> owner = entities.get(id);
                    if (owner == null || owner.put(name, value) != null) {
                        throw row.fault(id + " is not among the entities, or has " + Node.brief(name) + " twice.");
                    }
                    sparseOrder.add(new SparseValue(id, name));
                }));
    }

    private interface RowVisitor {
        void visit(Node row, Entity id, Map<String, Object> components);
    }

    private void forEachRow(List<Node> items, RowVisitor visitor) {
        for (Node item : items) {
            if (!Blocks.isBulk(item)) {
                Map<String, Object> components = asObject(item.object());
                Entity id = Entity.fromBits(Ids.parse(item.get(Blocks.ID)));
                components.remove(Blocks.ID);
                visitor.visit(item, id, components);
                continue;
            }
            long[] ids = Ids.parseAll(item.allow(Blocks.IDS, Blocks.LANES).get(Blocks.IDS));
            Map<String, SavedLanes> lanes = new LinkedHashMap<>();
            item.members(Blocks.LANES)
                    .forEach(component -> lanes.put(component.name(), new SavedLanes(component, ids.length)));
            for (int i = 0; i < ids.length; i++) {
                int row = i;
                Map<String, Object> components = new LinkedHashMap<>();
                budget.count(1);
                lanes.forEach((name, saved) ->
                        components.put(name, copy(saved.row(row).value(), 1)));
                visitor.visit(item, Entity.fromBits(ids[i]), components);
            }
        }
    }

    private @Nullable Object copy(@Nullable Object tree, int depth) {
        budget.count(depth);
        if (tree instanceof Map<?, ?> object) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>(4);
            object.forEach((name, value) -> copy.put(name, copy(value, depth + 1)));
            return copy;
        } else if (tree instanceof List<?> list) {
            List<@Nullable Object> copy = new ArrayList<>();
            list.forEach(item -> copy.add(copy(item, depth + 1)));
            return copy;
        }
        return tree;
    }

    @SuppressWarnings("unchecked") // A tree's objects have strings for keys.
    private static Map<String, Object> asObject(Object tree) {
        return (Map<String, Object>) tree;
    }

    public Map<Entity, Map<String, Object>> entities() {
        return Collections.unmodifiableMap(entities);
    }

    public Map<String, Object> section(String name) {
        return asObject(sections.computeIfAbsent(name, key -> new LinkedHashMap<>()));
    }

    /** Every value of a record of this name, as a component, a resource or an event. */
    public List<Map<String, Object>> values(String type) {
        refuseShortName(type);
        Stream<?> events =
                section("events").get(type) instanceof Map<?, ?> log && log.get("values") instanceof List<?> list
                        ? list.stream()
                        : Stream.empty();
        return Stream.concat(
                        Stream.concat(entities.values().stream(), Stream.of(section("resources")))
                                .map(holder -> holder.get(type)),
                        events)
                .filter(value -> value instanceof Map<?, ?>)
                .map(Draft::asObject)
                .toList();
    }

    /** A name that this save lacks is no mistake, unless it is plainly short for one that it has. */
    private void refuseShortName(String type) {
        Set<String> names = new HashSet<>(section("resources").keySet());
        names.addAll(section("events").keySet());
        entities.values().forEach(components -> names.addAll(components.keySet()));
        names.stream()
                .filter(name -> !names.contains(type) && name.endsWith("." + type))
                .findFirst()
                .ifPresent(name -> {
                    throw new IllegalArgumentException(
                            "Give the whole stable name: \"" + name + "\", not \"" + type + "\"");
                });
    }

    public void drop(String type) {
        refuseShortName(type);
        entities.values().forEach(components -> components.remove(type));
        Stream.of("resources", "timers", "events", "stamps", "removals")
                .forEach(section -> section(section).remove(type));
    }

    /** Moves what the world remembers of a system to another name, or with none drops it. */
    public void moveSystem(String from, Optional<String> to) {
        List<Map<String, Object>> byName = new ArrayList<>(List.of(section("systems")));
        Stream.of("events", "removals")
                .flatMap(section -> section(section).values().stream())
                .map(log -> asObject(log).get("readers"))
                .filter(Objects::nonNull)
                .forEach(readers -> byName.add(asObject(readers)));
        for (Map<String, Object> memories : byName) {
            Object memory = memories.remove(from);
            if (memory != null) {
                to.ifPresent(name -> memories.put(name, memory));
            }
        }
        sections.computeIfPresent(
                "schedule",
                (key, names) -> ((List<?>) names)
                        .stream()
                                .map(name -> from.equals(name) ? to.orElse(from) : name)
                                .toList());
    }

    /** The tree again, with sparse values in the order that they had. */
    public Map<String, Object> close() {
        List<Object> sparse = new ArrayList<>();
        for (SparseValue each : sparseOrder) {
            Object value = requireNonNull(entities.get(each.entity())).remove(each.component());
            if (value != null) {
                sparse.add(Map.of(Blocks.ID, Ids.text(each.entity().bits()), each.component(), value));
            }
        }
        entities.forEach((id, components) -> components.put(Blocks.ID, Ids.text(id.bits())));
        sections.put("entities", new ArrayList<>(entities.values()));
        sections.put("sparse", sparse);
        return sections;
    }
}
