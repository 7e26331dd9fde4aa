package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Trait;
import dev.terrarium.ecs.storage.Column;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes entities that may refer to each other: every one exists before any is indexed or announced. */
final class GroupSpawner {
    private final Core core;

    GroupSpawner(Core core) {
        this.core = core;
    }

    long[] spawn(int[] parents, Function<long[], List<List<Object>>> components) {
        core.requireUnlocked("spawn");
        long[] group = write(parents.length, components);
        for (int i = 0; i < group.length; i++) {
            if (parents[i] >= 0) {
                core.family.append(group[i], group[parents[i]]);
            }
        }
        announce(group);
        return group;
    }

    /** Copies an entity and its descendants. References within the tree lead to the copies. */
    long copy(long original) {
        core.requireUnlocked("copy an entity");
        if (!core.index.isAlive(original)) {
            throw core.diagnostics.dead("copy", original);
        }
        List<Entity> tree = core.family.tree(original);
        Map<Entity, Entity> copies = new HashMap<>();
        long[] group = write(tree.size(), handles -> {
            for (int i = 0; i < handles.length; i++) {
                copies.put(tree.get(i), Entity.fromBits(handles[i]));
            }
            return tree.stream().map(source -> valuesOf(source, copies)).toList();
        });
        for (int i = 0; i < group.length; i++) {
            long source = tree.get(i).bits();
            long copy = group[i];
            core.family
                    .parent(source)
                    .ifPresent(parent -> core.family.append(
                            copy, copies.getOrDefault(parent, parent).bits()));
            for (Column column : core.store.columnsOf(copy)) {
                core.expiry.ticksLeft(source, column).ifPresent(ticks -> core.expiry.start(copy, column, ticks));
            }
        }
        announce(group);
        return group[0];
    }

    private List<Object> valuesOf(Entity source, Map<Entity, Entity> copies) {
        return core.store.columnsOf(source.bits()).stream()
                .filter(column -> !column.type().is(Trait.TRANSIENT))
                .map(column -> column.type()
                        .shape()
                        .mapEntities(
                                core.store.read(source.bits(), column),
                                held -> copies.getOrDefault((Entity) held, (Entity) held)))
                .toList();
    }

    private long[] write(int count, Function<long[], List<List<Object>>> components) {
        core.index.requireRoomFor(count);
        long[] group = new long[count];
        Arrays.setAll(group, i -> core.index.reserve());
        List<Recipe> recipes;
        try {
            recipes = components.apply(group).stream()
                    .map(values -> new Recipe().addAll(values.toArray()))
                    .toList();
        } catch (RuntimeException failure) {
            Arrays.stream(group).forEach(core.index::release);
            throw failure;
        }
        for (int i = 0; i < count; i++) {
            core.births.write(group[i], recipes.get(i));
        }
        return group;
    }

    private void announce(long[] group) {
        for (long entity : group) {
            core.store.columnsOf(entity).forEach(column -> core.reactions.record(entity, column));
        }
        for (long entity : group) {
            core.store.columnsOf(entity).forEach(column -> core.reactions.fireAdded(entity, column));
        }
        core.reactions.settle();
    }
}
