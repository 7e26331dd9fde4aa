package dev.terrarium.ecs;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds entities by {@link Name}. It is built on first use, so a world that never asks pays nothing. */
final class NameIndex {
    private final World world;
    private final Map<String, Set<Entity>> byName = new HashMap<>();
    private boolean built;

    NameIndex(World world) {
        this.world = world;
    }

    Optional<Entity> find(String name) {
        if (!built) {
            built = true;
            world.hooks().onAdd(Name.class, (entity, added, commands) -> add(entity, added));
            world.hooks().onRemove(Name.class, (entity, removed, commands) -> remove(entity, removed));
            world.hooks().onSet(Name.class, (entity, before, after, commands) -> {
                remove(entity, before);
                add(entity, after);
            });
            world.hooks().onRestore(this::rebuild);
            rebuild();
        }
        // Other hooks may run before the ones above, so each candidate is checked against the world.
        for (Entity candidate : byName.getOrDefault(name, Set.of())) {
            if (world.find(candidate, Name.class)
                    .filter(found -> found.value().equals(name))
                    .isPresent()) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    private void rebuild() {
        byName.clear();
        world.query(Name.class).includingDisabled().forEach(Name.class, this::add);
    }

    private void add(Entity entity, Name name) {
        byName.computeIfAbsent(
                        name.value(),
                        key -> new TreeSet<>(
                                Comparator.comparingInt(Entity::index).thenComparingInt(Entity::generation)))
                .add(entity);
    }

    private void remove(Entity entity, Name name) {
        Set<Entity> entities = byName.get(name.value());
        if (entities != null && entities.remove(entity) && entities.isEmpty()) {
            byName.remove(name.value());
        }
    }
}
