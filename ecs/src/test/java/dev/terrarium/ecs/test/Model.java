package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules of a world, written with plain maps and lists and no thought of speed. */
final class Model {
    final Map<Entity, Map<Class<?>, Object>> components = new HashMap<>();
    final Map<Entity, List<Entity>> children = new HashMap<>();
    final Map<Entity, Map<Class<?>, Long>> lastTicks = new HashMap<>();
    final Set<Entity> healthAdded = new HashSet<>();
    final Set<Entity> healthChanged = new HashSet<>();
    final List<Entity> healthRemoved = new ArrayList<>();
    final List<Hit> unreadHits = new ArrayList<>();
    final List<Entity> everSpawned = new ArrayList<>();
    long tick;
    float wind;

    Model copy() {
        Model copy = new Model();
        components.forEach((entity, values) -> copy.components.put(entity, new HashMap<>(values)));
        children.forEach((entity, list) -> copy.children.put(entity, new ArrayList<>(list)));
        lastTicks.forEach((entity, ticks) -> copy.lastTicks.put(entity, new HashMap<>(ticks)));
        copy.healthAdded.addAll(healthAdded);
        copy.healthChanged.addAll(healthChanged);
        copy.healthRemoved.addAll(healthRemoved);
        copy.unreadHits.addAll(unreadHits);
        copy.everSpawned.addAll(everSpawned);
        copy.tick = tick;
        copy.wind = wind;
        return copy;
    }

    boolean isAlive(Entity entity) {
        return components.containsKey(entity);
    }

    <T> Optional<T> find(Entity entity, Class<T> type) {
        return Optional.ofNullable(components.getOrDefault(entity, Map.of()).get(type))
                .map(type::cast);
    }

    boolean has(Entity entity, Class<?> type) {
        return find(entity, type).isPresent();
    }

    List<Entity> all(Predicate<Entity> test) {
        return everSpawned.stream().filter(this::isAlive).filter(test).toList();
    }

    List<Entity> enabled(Predicate<Entity> test) {
        return all(entity -> !has(entity, Disabled.class) && test.test(entity));
    }

    Optional<Entity> parent(Entity child) {
        return all(entity -> children.get(entity).contains(child)).stream().findFirst();
    }

    List<Entity> tree(Entity root) {
        return Stream.concat(Stream.of(root), children.get(root).stream().flatMap(child -> tree(child).stream()))
                .toList();
    }

    void spawn(Entity entity, Collection<Object> values) {
        assertThat(everSpawned).as("handles issued before").doesNotContain(entity);
        everSpawned.add(entity);
        components.put(entity, new HashMap<>());
        children.put(entity, new ArrayList<>());
        lastTicks.put(entity, new HashMap<>());
        values.forEach(value -> set(entity, value));
    }

    void set(Entity entity, Object value) {
        if (isAlive(entity)) {
            Object before = components.get(entity).put(value.getClass(), value);
            if (value instanceof Health && !value.equals(before)) healthChanged.add(entity);
            if (value instanceof Health && before == null) healthAdded.add(entity);
        }
    }

    boolean remove(Entity entity, Class<?> type) {
        if (!has(entity, type)) return false;
        components.get(entity).remove(type);
        lastTicks.get(entity).remove(type);
        if (type == Health.class) healthRemoved.add(entity);
        return true;
    }

    boolean despawn(Entity root) {
        if (!isAlive(root)) return false;
        removeParent(root);
        for (Entity entity : tree(root)) {
            remove(entity, Health.class);
            components.remove(entity);
        }
        return true;
    }

    void removeParent(Entity child) {
        parent(child).ifPresent(parent -> children.get(parent).remove(child));
    }

    void setParent(Entity child, Entity parent) {
        removeParent(child);
        children.get(parent).add(child);
    }

    /** Applies the relations' rules until nothing is left that refers to the dead. */
    void settle() {
        Predicate<Entity> dead = target -> !target.equals(Entity.NONE) && !isAlive(target);
        List<Entity> orphans;
        do {
            orphans = all(entity ->
                    find(entity, OwnedBy.class).map(OwnedBy::owner).filter(dead).isPresent());
            orphans.forEach(this::despawn);
        } while (!orphans.isEmpty());
        all(entity -> find(entity, Targets.class)
                        .map(Targets::target)
                        .filter(dead)
                        .isPresent())
                .forEach(entity -> remove(entity, Targets.class));
    }

    /** What {@link Motion}'s two systems do. */
    void runMotion() {
        for (Entity entity :
                enabled(each -> has(each, Position.class) && has(each, Velocity.class) && !has(each, Frozen.class))) {
            set(
                    entity,
                    Motion.move(
                            find(entity, Position.class).orElseThrow(),
                            find(entity, Velocity.class).orElseThrow(),
                            new Wind(wind)));
        }
        for (Entity entity : enabled(each -> has(each, Stunned.class))) {
            int left = find(entity, Stunned.class).orElseThrow().turns() - 1;
            if (left == 0) remove(entity, Stunned.class);
            else set(entity, new Stunned(left));
        }
    }

    void endTick() {
        tick++;
        for (Entity entity : all(each -> true)) {
            Map.copyOf(lastTicks.get(entity)).forEach((type, last) -> {
                if (last <= tick) remove(entity, type);
            });
        }
    }
}
