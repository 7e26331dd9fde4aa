package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class QueryTest {
    private final World world = new World();

    @Test
    void tableAndSparseTermsMixFreely() {
        Entity plain = world.spawn(new Position(0, 0));
        Entity stunned = world.spawn(new Position(0, 0), new Stunned(1));
        Entity frozen = world.spawn(new Position(0, 0), new Frozen());
        Entity marked = world.spawn(new Marked());

        assertThat(world.query(Position.class, Stunned.class).entities()).containsExactly(stunned);
        assertThat(world.query(Position.class)
                        .without(Stunned.class, Frozen.class)
                        .entities())
                .containsExactly(plain);
        assertThat(world.query().anyOf(Frozen.class, Marked.class).entities())
                .containsExactlyInAnyOrder(frozen, marked);
        assertThat(world.query()
                        .anyOf(Frozen.class, Marked.class)
                        .with(Position.class)
                        .single())
                .isEqualTo(frozen);
    }

    @Test
    void aKeptQuerySeesTablesThatAreMadeLater() {
        Query query = world.query(Position.class);
        assertThat(query.isEmpty()).isTrue();
        Entity late = world.spawn(new Position(0, 0), new Frozen());

        assertThat(query.first()).contains(late);
        assertThat(query.contains(late)).isTrue();
    }

    @Test
    void aQueryOfOnlyExclusionsLacksTheDead() {
        Entity dead = world.spawn();
        Entity alive = world.spawn();
        world.despawn(dead);

        assertThat(world.query().without(Frozen.class).entities()).containsExactly(alive);
    }

    @Test
    void orderFollowsNamesAndNotWhenTablesWereMade() {
        World other = new World();
        other.query(Velocity.class, Position.class, Frozen.class);
        other.spawnBatch(0, new Position(0, 0), new Velocity(0, 0));
        other.spawnBatch(0, new Position(0, 0));
        for (World each : List.of(world, other)) {
            each.spawn(new Position(0, 0), new Frozen());
            each.spawn(new Position(0, 0), new Velocity(0, 0));
            each.spawn(new Position(0, 0));
        }

        assertThat(other.query(Position.class).entities())
                .isEqualTo(world.query(Position.class).entities());
        assertThat(other.hash()).isEqualTo(world.hash());
    }

    @Test
    void aQueryNestsInItself() {
        world.spawnBatch(3, new Frozen());
        Query query = world.query(Frozen.class);
        Set<List<Entity>> nested = new HashSet<>();
        List<Set<Entity>> pairs = new ArrayList<>();

        query.forEach(a -> query.forEach(b -> nested.add(List.of(a, b))));
        query.forEachPair((a, b) -> pairs.add(Set.of(a, b)));

        assertThat(nested).hasSize(9);
        assertThat(pairs).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void singleSaysHowManyMatched() {
        world.spawnBatch(3, new Position(0, 0));

        assertThatThrownBy(
                        () -> world.query(Position.class).without(Frozen.class).single())
                .hasMessageContaining("Query[Position] without [Frozen] should match one entity, but matches 3");
    }

    @Test
    void sortedTiesKeepTheirOrderWhenAnotherEntityGoes() {
        List<Entity> all = world.spawnBatch(5, i -> new Health(i == 2 ? 0 : 1));
        world.despawn(all.get(0));

        assertThat(world.query(Health.class).sortedBy(Health.class, Comparator.comparingInt(Health::points)))
                .containsExactly(all.get(2), all.get(1), all.get(3), all.get(4));
    }

    @Test
    void structuralCallsDuringAnIterationPointToCommands() {
        Entity entity = world.spawn(new Position(0, 0));
        Entity other = world.spawn();
        List<Runnable> structural = List.of(
                world::spawn,
                () -> world.despawn(other),
                () -> world.set(entity, new Frozen()),
                () -> world.set(entity, new Marked()),
                () -> world.remove(entity, Position.class),
                () -> world.setParent(entity, other),
                () -> world.copy(entity),
                () -> world.query().despawnAll());

        for (Runnable call : structural) {
            assertThatThrownBy(() -> world.query(Position.class).forEach(each -> call.run()))
                    .hasMessageContaining("Commands");
        }
        world.query(Position.class).forEach(Position.class, (each, p) -> world.set(each, new Position(p.x() + 1, 0)));
        assertThat(world.get(entity, Position.class)).isEqualTo(new Position(1, 0));
        assertThat(world.despawn(other)).isTrue();
    }

    @Test
    void rawLanesWriteThroughAndAreTracked() {
        List<Entity> all = world.spawnBatch(4, i -> Prefab.of(new Health(i), new Name("n" + i)));
        long mark = world.changeMark();
        List<String> names = new ArrayList<>();

        world.query(Health.class, Name.class).forEachChunk(chunk -> {
            int[] points = chunk.lane(Health.class, "points", int[].class);
            for (int row = chunk.from(); row < chunk.to(); row++) {
                points[row] = Math.min(points[row], 2);
                names.add(chunk.references(Name.class, "value", String.class).apply(row));
            }
        });

        assertThat(names).containsExactly("n0", "n1", "n2", "n3");
        assertThat(world.get(all.get(3), Health.class)).isEqualTo(new Health(2));
        assertThat(world.query().changedSince(mark, Health.class).entities()).containsExactly(all.get(3));
    }

    @Test
    void aWrongLaneIsNamed() {
        world.spawn(new Position(0, 0), new Stunned(1));
        Query query = world.query(Position.class, Stunned.class);

        assertThatThrownBy(() -> query.forEachChunk(chunk -> chunk.lane(Position.class, "z", float[].class)))
                .hasMessageContaining("It has [x, y]");
        assertThatThrownBy(() -> query.forEachChunk(chunk -> chunk.lane(Position.class, "x", int[].class)))
                .hasMessageContaining("float[]");
        assertThatThrownBy(() -> query.forEachChunk(chunk -> chunk.lane(Stunned.class, "turns", int[].class)))
                .hasMessageContaining("Lookup");
        assertThatThrownBy(() -> query.forEach(Velocity.class, (entity, v) -> {}))
                .hasMessageContaining("does not require Velocity");
    }

    @Test
    void disabledEntitiesShowOnlyWhenAskedFor() {
        Entity hidden = world.spawn(new Position(0, 0), new Velocity(1, 1), new Disabled());
        world.setResource(new Wind(0));
        Ticks.run(world, 1, MotionSystems.MOVE);

        assertThat(world.get(hidden, Position.class)).isEqualTo(Position.ORIGIN);
        assertThat(world.query(Position.class).count()).isZero();
        assertThat(world.query(Position.class).includingDisabled().entities()).containsExactly(hidden);
        assertThat(world.query(Disabled.class).entities()).containsExactly(hidden);
    }

    @Test
    void wholeQueryEditsGiveTheStateOfEditingOneByOne() {
        World singly = new World();
        for (World each : List.of(world, singly)) {
            each.spawnBatch(20, i -> new Position(i, 0));
            each.spawnBatch(20, i -> Prefab.of(new Position(i, 1), new Health(i), new Stunned(i)));
            each.spawnBatch(20, i -> new Mover(new Position(i, 2), new Velocity(i, i)));
        }

        assertThat(world.query(Position.class).setAll(new Health(3))).isEqualTo(60);
        singly.query(Position.class).entities().forEach(entity -> singly.set(entity, new Health(3)));
        assertThat(world.hash()).isEqualTo(singly.hash());

        assertThat(world.query(Health.class).removeAll(Velocity.class)).isEqualTo(20);
        singly.query(Health.class).entities().forEach(entity -> singly.remove(entity, Velocity.class));
        assertThat(world.hash()).isEqualTo(singly.hash());

        assertThat(world.query(Health.class).despawnAll()).isEqualTo(60);
        singly.query(Health.class).entities().forEach(singly::despawn);
        assertThat(world.hash()).isEqualTo(singly.hash());
    }
}
