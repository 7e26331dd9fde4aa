package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Table;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes entities: singly, in batches and from prefabs. */
final class Births {
    private record Offspring(long parent, Prefab prefab) {}

    private final Core core;
    private final Recipe scratch = new Recipe();
    private final Map<List<RecordType<?>>, Layout> layouts = new HashMap<>();
    // Spawns come in runs of one kind, so the last layout is nearly always the next.
    private Column[] lastColumns = new Column[0];
    private @Nullable Layout last;

    Births(Core core) {
        this.core = core;
    }

    @SuppressWarnings("unchecked") // The generated type makes a Spawner of its own record.
    <B> Spawner<B> spawner(Class<B> bundle) {
        RecordType<B> type = RecordTypes.of(bundle, RecordKind.BUNDLE);
        List<RecordType<?>> members = Bundles.componentsOf(bundle);
        boolean flat = type.members()
                .equals(members.stream().map(RecordType::javaType).distinct().toList());
        Spawner<B> general = value -> Entity.fromBits(spawn(new Object[] {value}));
        return flat ? (Spawner<B>) type.newSpawner(new Layout(core, members)) : general;
    }

    long spawn(Object[] parts) {
        Layout layout = last;
        if (layout == null || !layout.fits(parts) || !layout.isDirect()) {
            return spawnByRecipe(parts);
        }
        long entity = layout.add();
        for (int i = 0; i < parts.length; i++) {
            layout.columns[i].write(layout.lanes(i), layout.lastRow(), parts[i]);
        }
        return entity;
    }

    private long spawnByRecipe(Object[] parts) {
        core.requireUnlocked("spawn");
        Recipe recipe = scratch.clear().addAll(parts);
        Table table = tableFor(recipe);
        long entity = core.index.reserve();
        buildTree(entity, recipe, table);
        core.reactions.settle();
        return entity;
    }

    void spawnReserved(long entity, Recipe recipe) {
        Table table;
        try {
            table = tableFor(recipe);
        } catch (RuntimeException failure) {
            abandon(entity);
            throw failure;
        }
        core.promises.endReservation(entity).forEach(Runnable::run);
        buildTree(entity, recipe, table);
        core.reactions.settle();
    }

    /** Frees an id whose spawn command will never apply. */
    void abandon(long entity) {
        core.promises.endReservation(entity);
        core.relations.targetDying(entity);
        core.index.release(entity);
    }

    List<Entity> spawnBatch(int count, Object[] parts) {
        EntityList spawned = beginBatch(count);
        Recipe recipe = new Recipe().addAll(parts);
        Table table = tableFor(recipe);
        table.makeRoomFor(count);
        if (count > 0
                && recipe.children().isEmpty()
                && Arrays.stream(lastColumns).noneMatch(column -> column.isObserved() || column.sparse() != null)) {
            fill(table, recipe, count, spawned);
        } else {
            for (int i = 0; i < count; i++) {
                spawned.append(core.index.reserve());
                buildTree(spawned.bitsAt(i), recipe, tableFor(recipe));
            }
        }
        core.reactions.settle();
        return spawned;
    }

    private void fill(Table table, Recipe recipe, int count, EntityList spawned) {
        int first = core.store.placeNew(table, count);
        spawned.appendAll(table.entities(), first, count);
        for (int i = 0; i < lastColumns.length; i++) {
            Lanes lanes = table.lanes(lastColumns[i]);
            lastColumns[i].write(lanes, first, recipe.value(i));
            lanes.repeatRow(first, first + count);
        }
    }

    List<Entity> spawnBatch(int count, IntFunction<?> factory) {
        EntityList spawned = beginBatch(count);
        Object[] parts = new Object[1];
        for (int i = 0; i < count; i++) {
            parts[0] = factory.apply(i);
            spawned.append(spawn(parts));
        }
        return spawned;
    }

    private EntityList beginBatch(int count) {
        core.requireUnlocked("spawn");
        if (count < 0) {
            throw new IllegalArgumentException("Cannot spawn " + count + " entities.");
        }
        core.index.requireRoomFor(count);
        return new EntityList(count);
    }

    /** Stores a reserved entity's components, and leaves the announcing to the caller. */
    void write(long entity, Recipe recipe) {
        write(entity, recipe, tableFor(recipe));
    }

    private void buildTree(long root, Recipe recipe, Table table) {
        write(root, recipe, table);
        announce(root);
        if (recipe.children().isEmpty()) {
            return;
        }
        Queue<Offspring> waiting = new ArrayDeque<>();
        recipe.children().forEach(child -> waiting.add(new Offspring(root, child)));
        while (!waiting.isEmpty()) {
            Offspring next = waiting.remove();
            Recipe childRecipe = next.prefab().recipe();
            Table childTable = tableFor(childRecipe);
            long entity = core.index.reserve();
            write(entity, childRecipe, childTable);
            core.family.append(entity, next.parent());
            announce(entity);
            childRecipe.children().forEach(child -> waiting.add(new Offspring(entity, child)));
        }
    }

    /** Stores the recipe that {@link #tableFor} last saw. */
    private void write(long entity, Recipe recipe, Table table) {
        int row = core.store.place(entity, table);
        for (int i = 0; i < lastColumns.length; i++) {
            Column column = lastColumns[i];
            if (column.sparse() == null) {
                column.write(table.lanes(column), row, recipe.value(i));
            } else {
                core.store.add(entity, column, recipe.value(i));
            }
        }
    }

    private void announce(long entity) {
        boolean observed = false;
        for (Column column : lastColumns) {
            if (column.isObserved()) {
                core.reactions.record(entity, column);
                observed = true;
            }
        }
        for (int i = 0; observed && i < lastColumns.length; i++) {
            core.reactions.fireAdded(entity, lastColumns[i]);
        }
    }

    private Table tableFor(Recipe recipe) {
        Layout layout = last;
        if (layout == null || !layout.fits(recipe)) {
            layout = layouts.computeIfAbsent(
                    IntStream.range(0, recipe.size())
                            .<RecordType<?>>mapToObj(recipe::type)
                            .toList(),
                    types -> new Layout(core, types));
            last = layout;
            lastColumns = layout.columns;
        }
        return layout.table;
    }
}
