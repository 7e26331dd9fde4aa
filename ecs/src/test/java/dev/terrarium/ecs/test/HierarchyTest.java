package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.OnDespawn;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Relation;
import dev.terrarium.ecs.Relations;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchyTest {
    @Component
    record Admires(@Relation(OnDespawn.KEEP) Entity idol) {}

    private static final int DEEP = 100_000;

    private final World world = new World();

    @PerEntity
    static Targets targetParent(Entity self, Relations relations) {
        return new Targets(relations.parent(self).orElse(Entity.NONE));
    }

    @Test
    void childrenKeepTheirOrderThroughInsertingAndReparenting() {
        Entity parent = world.spawn();
        List<Entity> kids = world.spawnBatch(4);
        kids.forEach(kid -> world.setParent(kid, parent));

        world.setParent(kids.get(3), parent, 0);
        world.setParent(kids.get(0), parent, 2);
        assertThat(world.children(parent)).containsExactly(kids.get(3), kids.get(1), kids.get(0), kids.get(2));
        world.setParent(kids.get(1), kids.get(2));
        world.removeParent(kids.get(3));

        assertThat(world.descendants(parent)).containsExactly(kids.get(0), kids.get(2), kids.get(1));
        assertThat(world.parent(kids.get(3))).isEmpty();
        assertThatThrownBy(() -> world.setParent(kids.get(3), parent, 3)).hasMessageContaining("has 2 other children");
    }

    @Test
    void aCycleIsRefusedByNameAndChangesNothing() {
        Entity a = world.spawn(
                Prefab.of(new Name("a")).withChildren(Prefab.of().withChildren(Prefab.of(new Name("grandchild")))));
        long before = world.hash();

        assertThatThrownBy(() -> world.setParent(a, a)).hasMessageContaining("Entity[0v1] \"a\" a child of itself");
        assertThatThrownBy(() -> world.setParent(a, world.named("grandchild").orElseThrow()))
                .hasMessageContaining("\"grandchild\", which is its own descendant");
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void despawningARootTakesTheChildrenFirstWithTheParentStillReadable() {
        Entity root = world.spawn(Prefab.of(new Name("root")).withChildren(branch("a"), branch("b")));
        List<String> log = new ArrayList<>();
        world.hooks()
                .onRemove(
                        Name.class,
                        (entity, name, commands) -> log.add(name.value()
                                + world.parent(entity)
                                        .map(parent -> "<"
                                                + world.get(parent, Name.class).value())
                                        .orElse("")));

        world.despawn(root);

        assertThat(log).containsExactly("a3<a2", "a2<a1", "a1<root", "b3<b2", "b2<b1", "b1<root", "root");
        assertThat(world.entityCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aVeryDeepChainIsBuiltCopiedAndDespawned(boolean fromTheTop) {
        List<Entity> chain = world.spawnBatch(DEEP);
        for (int i = 1; i < DEEP; i++) {
            int child = fromTheTop ? i : DEEP - i;
            world.setParent(chain.get(child), chain.get(child - 1));
        }
        assertThatThrownBy(() -> world.setParent(chain.get(0), chain.get(DEEP - 1)))
                .hasMessageContaining("cycle");

        Entity copy = world.copy(chain.get(0));
        world.despawn(chain.get(0));

        assertThat(world.descendants(copy)).hasSize(DEEP - 1);
        assertThat(world.entityCount()).isEqualTo(DEEP);
    }

    @Test
    void eachRelationFollowsItsRuleWhenTheTargetDies() {
        Entity king = world.spawn();
        Entity assassin = world.spawn(new Targets(king));
        Entity crown = world.spawn(new OwnedBy(king));
        Entity fan = world.spawn(new Admires(king));
        assertThat(world.referrers(king, Admires.class)).containsExactly(fan);

        world.despawn(king);
        Entity heir = world.spawn();

        assertThat(world.has(assassin, Targets.class)).isFalse();
        assertThat(world.isAlive(crown)).isFalse();
        assertThat(world.get(fan, Admires.class).idol()).isEqualTo(king);
        assertThat(world.referrers(heir, Admires.class)).isEmpty();
        assertThat(world.isAlive(world.spawn(new OwnedBy(king)))).isFalse();
        assertThatThrownBy(() -> world.referrers(heir, Position.class)).hasMessageContaining("@Relation");
    }

    @Test
    void aVeryLongRingOfOwnersDiesTogether() {
        List<Entity> ring = world.spawnBatch(DEEP);
        IntStream.range(0, DEEP).forEach(i -> world.set(ring.get(i), new OwnedBy(ring.get((i + 1) % DEEP))));

        world.despawn(ring.get(0));

        assertThat(world.entityCount()).isZero();
    }

    @Test
    void aRelationThatASystemWritesIsIndexed() {
        Entity parent = world.spawn(Prefab.of().withChildren(Prefab.of(new Targets(Entity.NONE))));

        Ticks.run(world, 1, HierarchyTestSystems.TARGET_PARENT);

        assertThat(world.referrers(parent, Targets.class))
                .isEqualTo(world.children(parent))
                .hasSize(1);
    }

    private static Prefab branch(String name) {
        return Prefab.of(new Name(name + 1))
                .withChildren(Prefab.of(new Name(name + 2)).withChildren(Prefab.of(new Name(name + 3))));
    }
}
