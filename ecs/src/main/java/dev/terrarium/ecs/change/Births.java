package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.Promises;
import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.RelationIndex;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.Nursery;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Bundles;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Table;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes entities: singly, in batches and from prefabs. */
public final class Births {
    private record Offspring(long parent, Recipe recipe) {}

    private final Store store;
    private final Locks locks;
    private final Reactions reactions;
    private final RelationIndex relations;
    private final Promises promises;
    private final Family family;

    private final Map<List<RecordType<?>>, Layout> layouts = new HashMap<>();
    // Spawns come in runs of one kind, so the last layout is nearly always the next.
    private Column[] lastColumns = new Column[0];
    private @Nullable Layout last;

    Births(Store store, Locks locks, Reactions reactions, RelationIndex relations, Promises promises, Family family) {
        this.store = store;
        this.locks = locks;
        this.reactions = reactions;
        this.relations = relations;
        this.promises = promises;
        this.family = family;
    }

    /** What the generated spawner of a bundle works with; empty if the bundle holds other bundles. */
    public Optional<Nursery> nursery(RecordType<?> bundle) {
        List<RecordType<?>> members = Bundles.componentsOf(bundle.javaType());
        boolean flat = bundle.members()
                .equals(members.stream().map(RecordType::javaType).distinct().toList());
        return flat ? Optional.of(new Layout(store, locks, this, members)) : Optional.empty();
    }

    /** Spawns components like those of the last spawn. For any others it returns none. */
    public long trySpawn(Object[] parts) {
        Layout layout = last;
        if (layout == null || !layout.fits(parts) || !layout.isDirect()) {
            return EntityIndex.NONE;
        }
        long entity = layout.add();
        for (int i = 0; i < parts.length; i++) {
            layout.columns[i].write(layout.lanes(i), layout.lastRow(), parts[i]);
        }
        return entity;
    }

    public long spawn(Recipe recipe) {
        locks.requireUnlocked("spawn");

        Table table = tableFor(recipe);
        long entity = store.index().reserve();
        buildTree(entity, recipe, table);
        reactions.settle();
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
        promises.endReservation(entity).forEach(Runnable::run);
        buildTree(entity, recipe, table);
        reactions.settle();
    }

    /** Frees an id whose spawn command will never apply. */
    void abandon(long entity) {
        promises.endReservation(entity);
        relations.targetDying(entity);
        store.index().release(entity);
    }

    public long[] spawnBatch(int count, Recipe recipe) {
        requireRoomForBatch(count);
        long[] spawned = new long[count];
        Table table = tableFor(recipe);
        table.makeRoomFor(count);
        if (count > 0
                && recipe.children().isEmpty()
                && Arrays.stream(lastColumns).noneMatch(column -> column.isObserved() || column.sparse() != null)) {
            fill(table, recipe, count, spawned);
        } else {
            for (int i = 0; i < count; i++) {
                spawned[i] = store.index().reserve();
                buildTree(spawned[i], recipe, tableFor(recipe));
            }
        }
        reactions.settle();
        return spawned;
    }

    private void fill(Table table, Recipe recipe, int count, long[] spawned) {
        int first = store.placeNew(table, count);
        System.arraycopy(table.entities(), first, spawned, 0, count);
        for (int i = 0; i < lastColumns.length; i++) {
            Lanes lanes = table.lanes(lastColumns[i]);
            lastColumns[i].write(lanes, first, recipe.value(i));
            lanes.repeatRow(first, first + count);
        }
    }

    public void requireRoomForBatch(int count) {
        locks.requireUnlocked("spawn");
        if (count < 0) {
            throw new IllegalArgumentException("Cannot spawn " + count + " entities.");
        }
        store.index().requireRoomFor(count);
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
            Recipe childRecipe = next.recipe();
            Table childTable = tableFor(childRecipe);
            long entity = store.index().reserve();
            write(entity, childRecipe, childTable);
            family.append(entity, next.parent());
            announce(entity);
            childRecipe.children().forEach(child -> waiting.add(new Offspring(entity, child)));
        }
    }

    /** Stores the recipe that {@link #tableFor} last saw. */
    private void write(long entity, Recipe recipe, Table table) {
        int row = store.place(entity, table);
        for (int i = 0; i < lastColumns.length; i++) {
            Column column = lastColumns[i];
            if (column.sparse() == null) {
                column.write(table.lanes(column), row, recipe.value(i));
            } else {
                store.add(entity, column, recipe.value(i));
            }
        }
    }

    private void announce(long entity) {
        boolean observed = false;
        for (Column column : lastColumns) {
            if (column.isObserved()) {
                reactions.record(entity, column);
                observed = true;
            }
        }
        for (int i = 0; observed && i < lastColumns.length; i++) {
            reactions.fireAdded(entity, lastColumns[i]);
        }
    }

    private Table tableFor(Recipe recipe) {
        Layout layout = last;
        if (layout == null || !layout.fits(recipe)) {
            layout = layouts.computeIfAbsent(
                    IntStream.range(0, recipe.size())
                            .<RecordType<?>>mapToObj(recipe::type)
                            .toList(),
                    types -> new Layout(store, locks, this, types));
            last = layout;
            lastColumns = layout.columns;
        }
        return layout.table();
    }
}
