package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Asserts that all that can be read from a world is what its model says. */
record ModelCheck(World world, Model model) {
    static final List<Class<?>> TYPES = List.of(
            Position.class,
            Velocity.class,
            Frozen.class,
            Stunned.class,
            Marked.class,
            Health.class,
            Poison.class,
            Targets.class,
            OwnedBy.class,
            Name.class,
            Disabled.class);

    void verify() {
        assertThat(world.entityCount()).isEqualTo(model.components.size());
        assertThat(world.time().tick()).isEqualTo(model.tick);
        assertThat(world.resource(Wind.class).push()).isEqualTo(model.wind);
        for (Entity entity : model.everSpawned) {
            assertThat(world.isAlive(entity)).isEqualTo(model.isAlive(entity));
            assertThat(TYPES.stream()
                            .<Object>map(type -> world.find(entity, type))
                            .toList())
                    .isEqualTo(
                            TYPES.stream().map(type -> model.find(entity, type)).toList());
        }
        model.all(entity -> true).forEach(this::verifyLinks);
        for (String name : List.of("n0", "n1", "n2")) {
            assertThat(world.named(name))
                    .isEqualTo(
                            byIndex(entity -> model.find(entity, Name.class).equals(Optional.of(new Name(name))))
                                    .stream()
                                    .findFirst());
        }
    }

    private void verifyLinks(Entity entity) {
        assertThat(world.children(entity)).isEqualTo(model.children.get(entity));
        assertThat(world.parent(entity)).isEqualTo(model.parent(entity));
        assertThat(world.referrers(entity, Targets.class))
                .isEqualTo(byIndex(each -> model.find(each, Targets.class).equals(Optional.of(new Targets(entity)))));
        assertThat(world.referrers(entity, OwnedBy.class))
                .isEqualTo(byIndex(each -> model.find(each, OwnedBy.class).equals(Optional.of(new OwnedBy(entity)))));
        assertThat(world.inspect().components(entity))
                .hasSize(model.components.get(entity).size());
    }

    void verifyQuery(Query query, List<Entity> expected) {
        List<Entity> visited = new ArrayList<>();
        query.forEach(visited::add);
        assertThat(visited)
                .containsExactlyInAnyOrderElementsOf(expected)
                .isEqualTo(query.entities())
                .hasSize(query.count());
        assertThat(query.first()).isEqualTo(visited.stream().findFirst());
        assertThat(model.everSpawned.stream().filter(query::contains).toList()).isEqualTo(expected);
    }

    private List<Entity> byIndex(Predicate<Entity> test) {
        return model.all(test).stream()
                .sorted(Comparator.comparingInt(Entity::index))
                .toList();
    }
}
