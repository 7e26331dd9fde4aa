package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.ComponentSet;
import dev.terrarium.ecs.Default;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrefabTest {
    record Vec3(float x, float y, float z) {}

    record Quat(float x, float y, float z, float w) {}

    @Component
    record LocalTransform(Vec3 translation, Quat rotation, Vec3 scale) {
        @Default
        static final LocalTransform IDENTITY =
                new LocalTransform(new Vec3(0, 0, 0), new Quat(0, 0, 0, 1), new Vec3(1, 1, 1));
    }

    @Component
    record GlobalTransform(Vec3 translation, Quat rotation, Vec3 scale) {
        @Default
        static final GlobalTransform IDENTITY =
                new GlobalTransform(new Vec3(0, 0, 0), new Quat(0, 0, 0, 1), new Vec3(1, 1, 1));
    }

    @Component
    record RenderMesh(String mesh, Optional<Integer> submesh) {
        @Default
        static final RenderMesh CUBE = new RenderMesh("cube", Optional.empty());
    }

    @Component
    record MaterialRef(String material) {
        @Default
        static final MaterialRef PLAIN = new MaterialRef("plain");
    }

    @Component
    record Squad(List<Entity> members) {}

    private static final ComponentSet SPATIAL = ComponentSet.of(LocalTransform.class, GlobalTransform.class);
    private static final ComponentSet RENDERABLE = SPATIAL.and(ComponentSet.of(RenderMesh.class, MaterialRef.class));

    private final World world = new World();

    @PerEntity
    static GlobalTransform propagate(LocalTransform local) {
        return new GlobalTransform(local.translation(), local.rotation(), local.scale());
    }

    @Test
    void aSceneIsBatchSpawnedFromDefaultsThenSetQueriedAndReadBack() {
        List<Entity> meshes = world.spawnBatch(1000, RENDERABLE);
        Entity camera = world.spawn(SPATIAL);
        LocalTransform moved = new LocalTransform(new Vec3(1, 2, 3), new Quat(0, 1, 0, 0), new Vec3(2, 2, 2));
        world.set(meshes.get(7), moved);
        world.set(meshes.get(7), new RenderMesh("teapot", Optional.of(2)));

        Ticks.run(world, 1, PrefabTestSystems.PROPAGATE);

        assertThat(world.query(RENDERABLE).entities()).isEqualTo(meshes);
        assertThat(world.query(SPATIAL)
                        .without(ComponentSet.of(RenderMesh.class))
                        .single())
                .isEqualTo(camera);
        assertThat(world.get(meshes.get(7), GlobalTransform.class))
                .isEqualTo(new GlobalTransform(moved.translation(), moved.rotation(), moved.scale()));
        assertThat(world.get(meshes.get(7), RenderMesh.class).submesh()).contains(2);
        assertThat(world.get(meshes.get(999), GlobalTransform.class)).isEqualTo(GlobalTransform.IDENTITY);
        assertThat(world.get(meshes.get(999), RenderMesh.class)).isEqualTo(RenderMesh.CUBE);
        assertThat(world.get(meshes.get(999), MaterialRef.class)).isEqualTo(MaterialRef.PLAIN);
    }

    @Test
    void aSetNeedsADefaultOrAValueForEachComponent() {
        ComponentSet set = ComponentSet.of(Mover.class, Frozen.class);

        assertThatThrownBy(() -> world.spawn(set))
                .hasMessageContaining("Velocity has no default")
                .hasMessageContaining("@Default");
        assertThat(world.get(world.spawn(new Velocity(1, 1), set), Mover.class))
                .isEqualTo(new Mover(Position.ORIGIN, new Velocity(1, 1)));
    }

    @Test
    void changingOneInstanceLeavesTheOtherAndThePrefab() {
        Prefab orc = Prefab.of(new Health(10), new Frozen()).withChildren(Prefab.of(new Name("axe")));
        Entity first = world.spawn(orc, new Health(20));
        Entity second = world.spawn(orc);
        world.set(world.children(first).get(0), new Name("stick"));
        Entity third = world.spawn(orc.without(Frozen.class).with(Position.ORIGIN));

        assertThat(Stream.of(first, second, third)
                        .map(each -> world.get(each, Health.class).points()))
                .containsExactly(20, 10, 10);
        assertThat(Stream.of(first, second, third)
                        .map(each -> world.get(world.children(each).get(0), Name.class)
                                .value()))
                .containsExactly("stick", "axe", "axe");
        assertThat(world.query(Health.class, Position.class)
                        .without(Frozen.class)
                        .single())
                .isEqualTo(third);
    }

    @Test
    void aCopyRefersToItsOwnTreeAndKeepsOutsideReferencesAndTimers() {
        Entity enemy = world.spawn();
        Entity leader = world.spawn(new Targets(enemy));
        Entity soldier = world.spawn(new OwnedBy(leader));
        world.setParent(soldier, leader);
        world.set(leader, new Squad(List.of(soldier, enemy)));
        world.setFor(soldier, new Stunned(1), 5);

        Entity copy = world.copy(leader);
        Entity copiedSoldier = world.children(copy).get(0);

        assertThat(world.get(copy, Squad.class).members()).containsExactly(copiedSoldier, enemy);
        assertThat(world.referrers(copy, OwnedBy.class)).containsExactly(copiedSoldier);
        assertThat(world.referrers(enemy, Targets.class)).containsExactly(leader, copy);
        assertThat(world.ticksLeft(copiedSoldier, Stunned.class)).hasValue(5);
    }

    @Test
    void aPrefabsComponentsCanBeReadWithoutSpawningIt() {
        Mover mover = new Mover(new Position(1, 2), new Velocity(3, 4));
        Prefab orc = Prefab.of(mover, new Health(1)).with(new Health(9)).withChildren(Prefab.of(new Stunned(2)));

        assertThat(orc.components()).containsExactly(mover.position(), mover.velocity(), new Health(9));
        assertThat(orc.get(Mover.class)).isEqualTo(mover);
        assertThat(orc.children().get(0).get(Stunned.class)).isEqualTo(new Stunned(2));
    }

    @Test
    void aComponentThatAPrefabLacksIsNamed() {
        Prefab rock = Prefab.of(Position.ORIGIN);

        assertThat(rock.find(Mover.class)).isEmpty();
        assertThatThrownBy(() -> rock.get(Health.class)).hasMessageContainingAll("no Health", "Position");
    }
}
