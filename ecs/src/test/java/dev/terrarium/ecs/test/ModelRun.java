package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Added;
import dev.terrarium.ecs.Changed;
import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Removed;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Does each operation to a world and to its model. */
final class ModelRun {
    enum Kind {
        SPAWN,
        BATCH,
        PREFAB,
        COPY,
        DESPAWN,
        SET,
        SET_FOR,
        REMOVE,
        LOOKUP,
        PARENT,
        UNPARENT,
        DEFER,
        QUERY,
        SET_ALL,
        REMOVE_ALL,
        DESPAWN_ALL,
        RESOURCE,
        SEND,
        TICK,
        SNAPSHOT,
        RESTORE
    }

    /** The numbers pick entities, types and values. */
    record Op(Kind kind, int a, int b, int c) {}

    private record Saved(Snapshot snapshot, Model model) {}

    static final class Readers {
        List<Entity> added;
        List<Entity> changed;
        List<Entity> removed;
        List<Hit> hits;

        @PerWorld
        void read(
                @Added(Health.class) Query gained,
                @Changed(Health.class) Query altered,
                Removed<Health> lost,
                EventReader<Hit> events) {
            added = gained.includingDisabled().entities();
            changed = altered.includingDisabled().entities();
            removed = lost.read();
            hits = events.read();
        }
    }

    final World world = new World();
    private final Readers readers = new Readers();
    private final Schedule schedule =
            Ticks.schedule(MotionSystems.MOVE, MotionSystems.RECOVER, ModelRun_ReadersSystems.read(readers));
    private final List<Saved> saved = new ArrayList<>();
    private final Map<Entity, Object> hookedPositions = new HashMap<>();
    private final boolean hooked;
    private Model model = new Model();

    /** With hooks, bulk edits and writes take other paths, which must give the same state. */
    ModelRun(boolean hooked) {
        this.hooked = hooked;
        world.setResource(new Wind(0));
        if (hooked) {
            world.hooks()
                    .onAdd(
                            Position.class,
                            (entity, p, commands) ->
                                    assertThat(hookedPositions.put(entity, p)).isNull());
            world.hooks()
                    .onSet(
                            Position.class,
                            (entity, before, after, commands) -> assertThat(hookedPositions.put(entity, after))
                                    .isEqualTo(before));
            world.hooks()
                    .onRemove(
                            Position.class,
                            (entity, p, commands) ->
                                    assertThat(hookedPositions.remove(entity)).isEqualTo(p));
            world.hooks().onRestore(() -> {
                hookedPositions.clear();
                world.query(Position.class).includingDisabled().forEach(Position.class, hookedPositions::put);
            });
        }
        tick();
    }

    void apply(Op op) {
        Entity entity = entity(op.a());
        Object value = value(op.b(), op.c());
        Class<?> type = value.getClass();
        List<Object> values = values(op);
        switch (op.kind()) {
            case SPAWN -> model.spawn(world.spawn(values.toArray()), values);
            case BATCH -> world.spawnBatch(op.c() % 4, values.toArray()).forEach(each -> model.spawn(each, values));
            case PREFAB -> prefab(op);
            case COPY -> copy(entity);
            case DESPAWN -> assertThat(world.despawn(entity)).isEqualTo(model.despawn(entity));
            case SET, SET_FOR -> set(entity, value, op.kind() == Kind.SET ? 0 : 1 + op.c() % 3);
            case REMOVE -> assertThat(world.remove(entity, type)).isEqualTo(model.remove(entity, type));
            case LOOKUP -> lookup(entity, type, value);
            case PARENT -> parent(entity, entity(op.b()));
            case UNPARENT -> unparent(entity);
            case DEFER -> defer(op, entity, value);
            case QUERY, SET_ALL, REMOVE_ALL, DESPAWN_ALL -> onQuery(op, value);
            case RESOURCE -> {
                model.wind = op.a() % 3;
                world.setResource(new Wind(model.wind));
            }
            case SEND -> {
                model.unreadHits.add(new Hit(entity, op.b()));
                world.send(new Hit(entity, op.b()));
            }
            case TICK -> tick();
            case SNAPSHOT -> saved.add(new Saved(world.snapshot(), model.copy()));
            case RESTORE -> restore(op.a());
        }
        model.settle();
        new ModelCheck(world, model).verify();
        if (hooked) {
            assertThat(hookedPositions)
                    .isEqualTo(model.all(each -> model.has(each, Position.class)).stream()
                            .collect(Collectors.toMap(
                                    each -> each,
                                    each -> model.components.get(each).get(Position.class))));
        }
    }

    /** Mostly a live entity, sometimes a dead one. */
    private Entity entity(int pick) {
        List<Entity> pool = pick % 8 == 7 ? model.everSpawned : model.all(each -> true);
        return pool.isEmpty() ? Entity.NONE : pool.get(pick / 8 % pool.size());
    }

    private Object value(int type, int seed) {
        List<Object> values = List.of(
                new Position(seed % 3, 1),
                new Velocity(seed % 2, 0),
                new Frozen(),
                new Stunned(1 + seed % 3),
                new Marked(),
                new Health(seed % 3),
                new Poison(seed % 3),
                new Targets(entity(seed)),
                new OwnedBy(entity(seed)),
                new Name("n" + seed % 3),
                new Disabled());
        return values.get(type % values.size());
    }

    private List<Object> values(Op op) {
        // The rarer components need two bits, so that most entities are enabled and outlive their first tick.
        return IntStream.range(0, ModelCheck.TYPES.size())
                .filter(i -> ((i < 7 ? op.a() : op.a() & op.b()) >> i & 1) == 1)
                .mapToObj(i -> value(i, op.c()))
                .toList();
    }

    private void prefab(Op op) {
        List<Object> inner =
                values(op).stream().filter(value -> !(value instanceof OwnedBy)).toList();
        Entity root = world.spawn(Prefab.of(new Health(0)).withChildren(Prefab.of(inner.toArray())), new Health(7));
        Entity child = world.children(root).get(0);
        model.spawn(root, List.of(new Health(7)));
        model.spawn(child, inner);
        model.setParent(child, root);
    }

    private void copy(Entity original) {
        if (!model.isAlive(original) || model.tree(original).size() > 6) return;
        Entity root = world.copy(original);
        List<Entity> sources = model.tree(original);
        List<Entity> copies =
                Stream.concat(Stream.of(root), world.descendants(root).stream()).toList();
        UnaryOperator<Entity> moved = each -> sources.contains(each) ? copies.get(sources.indexOf(each)) : each;
        for (Entity source : sources) {
            Entity copy = moved.apply(source);
            model.spawn(copy, model.components.get(source).values());
            model.find(source, Targets.class)
                    .ifPresent(targets -> model.set(copy, new Targets(moved.apply(targets.target()))));
            model.find(source, OwnedBy.class)
                    .ifPresent(owned -> model.set(copy, new OwnedBy(moved.apply(owned.owner()))));
            model.lastTicks.get(copy).putAll(model.lastTicks.get(source));
            model.parent(source).ifPresent(parent -> model.setParent(copy, moved.apply(parent)));
        }
    }

    private void set(Entity entity, Object value, int ticks) {
        if (!model.isAlive(entity)) {
            assertThatThrownBy(() -> world.set(entity, value)).isInstanceOf(NoSuchElementException.class);
        } else if (ticks == 0) {
            world.set(entity, value);
        } else {
            world.setFor(entity, value, ticks);
            model.lastTicks.get(entity).put(value.getClass(), model.tick + ticks);
        }
        model.set(entity, value);
    }

    private <T> void lookup(Entity entity, Class<T> type, Object value) {
        MutLookup<T> lookup = world.lookup(type);
        assertThat(lookup.find(entity)).isEqualTo(model.find(entity, type));
        if (lookup.has(entity)) {
            lookup.set(entity, type.cast(value));
            model.set(entity, value);
        }
    }

    private void parent(Entity child, Entity parent) {
        if (model.isAlive(child) && model.isAlive(parent) && !model.tree(child).contains(parent)) {
            world.setParent(child, parent);
            model.setParent(child, parent);
        } else {
            assertThatThrownBy(() -> world.setParent(child, parent))
                    .isInstanceOfAny(IllegalArgumentException.class, NoSuchElementException.class);
        }
    }

    private void unparent(Entity child) {
        if (model.isAlive(child)) {
            world.removeParent(child);
            model.removeParent(child);
        }
    }

    private void defer(Op op, Entity entity, Object value) {
        Entity doomed = entity(op.c());
        List<Entity> born = new ArrayList<>();
        world.defer(commands -> {
            born.add(commands.spawn(new Health(1)));
            assertThat(commands.despawn(doomed)).isEqualTo(model.isAlive(doomed));
            assertThat(commands.despawn(doomed)).isFalse();
            commands.set(entity, value);
            commands.remove(born.get(0), Health.class);
        });
        model.spawn(born.get(0), List.of(new Health(1)));
        model.despawn(doomed);
        model.settle();
        model.set(entity, value);
        model.remove(born.get(0), Health.class);
    }

    private void onQuery(Op op, Object value) {
        Class<?> with = ModelCheck.TYPES.get(op.a() % 7);
        Class<?> without = ModelCheck.TYPES.get(op.a() / 7 % 9);
        Class<?> either = ModelCheck.TYPES.get(op.c() % 7);
        Class<?> or = ModelCheck.TYPES.get(op.c() / 7 % 7);
        boolean simple = op.c() % 3 > 0;
        Query query =
                simple ? world.query(with) : world.query(with).without(without).anyOf(either, or);
        List<Entity> matches = model.enabled(each -> model.has(each, with)
                && (simple || (!model.has(each, without) && (model.has(each, either) || model.has(each, or)))));
        new ModelCheck(world, model).verifyQuery(query, matches);
        if (op.kind() == Kind.SET_ALL) {
            assertThat(query.setAll(value)).isEqualTo(matches.size());
            matches.forEach(each -> model.set(each, value));
        } else if (op.kind() == Kind.REMOVE_ALL) {
            assertThat(query.removeAll(value.getClass()))
                    .isEqualTo(matches.stream()
                            .filter(each -> model.remove(each, value.getClass()))
                            .count());
        } else if (op.kind() == Kind.DESPAWN_ALL) {
            assertThat(query.despawnAll()).isEqualTo(matches.size());
            matches.forEach(model::despawn);
        }
    }

    private void tick() {
        schedule.run(world);
        model.runMotion();
        assertThat(readers.added)
                .containsExactlyInAnyOrderElementsOf(
                        model.all(each -> model.healthAdded.contains(each) && model.has(each, Health.class)));
        assertThat(readers.changed)
                .containsExactlyInAnyOrderElementsOf(
                        model.all(each -> model.healthChanged.contains(each) && model.has(each, Health.class)));
        assertThat(readers.removed).containsExactlyInAnyOrderElementsOf(model.healthRemoved);
        assertThat(readers.hits).isEqualTo(model.unreadHits);
        List.of(model.healthAdded, model.healthChanged, model.healthRemoved, model.unreadHits)
                .forEach(Collection::clear);
        model.endTick();
    }

    private void restore(int pick) {
        if (!saved.isEmpty()) {
            Saved chosen = saved.get(pick % saved.size());
            world.restore(chosen.snapshot());
            model = chosen.model().copy();
            assertThat(world.hash()).isEqualTo(chosen.snapshot().hash());
        }
    }

    /** Takes over another run's present, through a snapshot. */
    void continueFrom(ModelRun other) {
        world.restore(other.world.snapshot());
        model = other.model.copy();
        saved.addAll(other.saved);
    }
}
