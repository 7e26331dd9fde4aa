package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.spi.Trait;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Store;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Makes entities that may refer to each other: every one exists before any is indexed or announced. */
public final class GroupSpawner {
    private final Store store;
    private final Locks locks;
    private final Reactions reactions;
    private final Births births;
    private final Family family;
    private final Timers timers;
    private final Diagnostics diagnostics;

    GroupSpawner(
            Store store,
            Locks locks,
            Reactions reactions,
            Births births,
            Family family,
            Timers timers,
            Diagnostics diagnostics) {
        this.store = store;
        this.locks = locks;
        this.reactions = reactions;
        this.births = births;
        this.family = family;
        this.timers = timers;
        this.diagnostics = diagnostics;
    }

    public long[] spawn(int[] parents, Function<long[], List<Recipe>> components) {
        locks.requireUnlocked("spawn");
        long[] group = write(parents.length, components);
        for (int i = 0; i < group.length; i++) {
            if (parents[i] >= 0) {
                family.append(group[i], group[parents[i]]);
            }
        }
        announce(group);
        return group;
    }

    /** Copies an entity and its descendants. {@code redirection} gets each original's copy, and gives the function that replaces a handle in a field. */
    public long copy(long original, Function<Map<Long, Long>, UnaryOperator<Object>> redirection) {
        locks.requireUnlocked("copy an entity");
        if (!store.index().isAlive(original)) {
            throw diagnostics.dead("copy", original);
        }
        long[] tree = family.tree(original);
        Map<Long, Long> copies = new HashMap<>();
        long[] group = write(tree.length, handles -> {
            for (int i = 0; i < handles.length; i++) {
                copies.put(tree[i], handles[i]);
            }
            UnaryOperator<Object> redirect = redirection.apply(copies);
            return Arrays.stream(tree)
                    .mapToObj(source -> recipeOf(source, redirect))
                    .toList();
        });
        for (int i = 0; i < group.length; i++) {
            long source = tree[i];
            long copy = group[i];
            long parent = family.parent(source);
            if (parent != EntityIndex.NONE) {
                family.append(copy, copies.getOrDefault(parent, parent));
            }
            for (Column column : store.columnsOf(copy)) {
                timers.ticksLeft(source, column).ifPresent(ticks -> timers.start(copy, column, ticks));
            }
        }
        announce(group);
        return group[0];
    }

    private Recipe recipeOf(long source, UnaryOperator<Object> redirect) {
        Recipe recipe = new Recipe();
        for (Column column : store.columnsOf(source)) {
            if (!column.type().is(Trait.TRANSIENT)) {
                recipe.add(column.type().shape().mapEntities(store.read(source, column), redirect));
            }
        }
        return recipe;
    }

    private long[] write(int count, Function<long[], List<Recipe>> components) {
        store.index().requireRoomFor(count);
        long[] group = new long[count];
        Arrays.setAll(group, i -> store.index().reserve());
        List<Recipe> recipes;
        try {
            recipes = components.apply(group);
        } catch (RuntimeException failure) {
            Arrays.stream(group).forEach(store.index()::release);
            throw failure;
        }
        for (int i = 0; i < count; i++) {
            births.write(group[i], recipes.get(i));
        }
        return group;
    }

    private void announce(long[] group) {
        for (long entity : group) {
            store.columnsOf(entity).forEach(column -> reactions.record(entity, column));
        }
        for (long entity : group) {
            store.columnsOf(entity).forEach(column -> reactions.fireAdded(entity, column));
        }
        reactions.settle();
    }
}
