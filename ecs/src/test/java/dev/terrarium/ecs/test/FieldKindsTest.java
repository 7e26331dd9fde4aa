package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Inspector;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.Mut;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.Transient;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FieldKindsTest {
    enum Kind {
        PLAIN,
        FANCY {
            @Override
            public String toString() {
                return "fancy";
            }
        }
    }

    record Vec(float x, float y) {}

    sealed interface Goal permits Idle, Chase, Sequence, Mood {}

    record Idle() implements Goal {}

    record Chase(Entity prey) implements Goal {}

    record Sequence(List<Goal> steps) implements Goal {}

    enum Mood implements Goal {
        CALM,
        WILD
    }

    @Component
    record Primitives(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

    @Component
    record Flat(Kind kind, String label, Entity other, Vec at, IntGrid map) {}

    @Component
    record Rich(Optional<Integer> count, List<Vec> path, Map<String, List<Kind>> index, Goal goal) {}

    @Component
    record Percent(int value, int step) {
        Percent {
            if (value > 100) throw new IllegalArgumentException("over 100");
        }
    }

    @Component
    @Transient
    record Texture(StringBuilder pixels) {}

    @Component
    @Transient
    static final class Handle {}

    @Resource
    @Transient
    record Socket(StringBuilder sent) {}

    @Component(name = "terrarium.Name")
    record Other() {}

    private static final Primitives PRIMITIVES =
            new Primitives(true, (byte) -1, (short) -2, 'é', -3, Long.MIN_VALUE, Float.NaN, -0.0);
    private static final Flat FLAT =
            new Flat(Kind.FANCY, "a", new Entity(7, -1), new Vec(1, 2), IntGrid.of(3, 2, (x, y) -> x + 10 * y));
    private static final Rich RICH = new Rich(
            Optional.of(4),
            List.of(new Vec(5, 6)),
            Map.of("k", List.of(Kind.PLAIN)),
            new Sequence(List.of(new Idle(), new Chase(new Entity(1, 1)), Mood.WILD)));

    private final World world = new World();

    @PerEntity
    static void climb(FieldKindsTest_PercentCursor percent) {
        percent.setValue(percent.value() + percent.step());
    }

    @PerEntity
    static void leak(Mut<Rich> rich, Socket socket) {
        List<Vec> path = new ArrayList<>(rich.get().path());
        rich.set(new Rich(Optional.empty(), path, Map.of(), Mood.CALM));
        path.clear();
        socket.sent().append("ran");
    }

    @Test
    void everyKindOfFieldSurvivesMovesAndSnapshots() {
        Entity entity = world.spawn(PRIMITIVES, FLAT, RICH);
        world.set(entity, new Frozen());
        World other = new World();
        other.restore(world.snapshot());

        assertThat(other.get(entity, Primitives.class)).isEqualTo(PRIMITIVES);
        assertThat(other.get(entity, Flat.class)).isEqualTo(FLAT);
        assertThat(other.get(entity, Rich.class)).isEqualTo(RICH);
    }

    @Test
    void everyFieldCountsInTheHash() {
        List<Object> variants = List.of(
                new Primitives(false, (byte) 0, (short) 0, 'a', 0, 0, 0, 0),
                new Primitives(true, (byte) 0, (short) 0, 'a', 0, 0, 0, 0),
                new Primitives(false, (byte) 1, (short) 0, 'a', 0, 0, 0, 0),
                new Primitives(false, (byte) 0, (short) 1, 'a', 0, 0, 0, 0),
                new Primitives(false, (byte) 0, (short) 0, 'b', 0, 0, 0, 0),
                new Primitives(false, (byte) 0, (short) 0, 'a', 1, 0, 0, 0),
                new Primitives(false, (byte) 0, (short) 0, 'a', 0, 1, 0, 0),
                new Primitives(false, (byte) 0, (short) 0, 'a', 0, 0, 1, 0),
                new Primitives(false, (byte) 0, (short) 0, 'a', 0, 0, 0, 1),
                FLAT,
                new Flat(Kind.PLAIN, "a", FLAT.other(), FLAT.at(), FLAT.map()),
                new Flat(Kind.FANCY, "b", FLAT.other(), FLAT.at(), FLAT.map()),
                new Flat(Kind.FANCY, "a", Entity.NONE, FLAT.at(), FLAT.map()),
                new Flat(Kind.FANCY, "a", FLAT.other(), new Vec(2, 1), FLAT.map()),
                new Flat(Kind.FANCY, "a", FLAT.other(), FLAT.at(), FLAT.map().with(2, 1, 0)),
                RICH,
                new Rich(Optional.empty(), RICH.path(), RICH.index(), RICH.goal()),
                new Rich(RICH.count(), List.of(), RICH.index(), RICH.goal()),
                new Rich(RICH.count(), RICH.path(), Map.of("k", List.of(Kind.FANCY)), RICH.goal()),
                new Rich(RICH.count(), RICH.path(), RICH.index(), new Idle()),
                new Rich(RICH.count(), RICH.path(), RICH.index(), Mood.CALM));

        assertThat(variants.stream().map(FieldKindsTest::hashOf)).doesNotHaveDuplicates();
    }

    @Test
    void theHashIsTheSameInEveryProcess() {
        world.spawn(PRIMITIVES, FLAT, RICH, new Stunned(1));
        world.setResource(new Wind(1));

        assertThat(Long.toHexString(world.hash())).isEqualTo("c8357778b7178b5b");
    }

    @Test
    void theHashIgnoresTheSignOfZeroAndThePayloadOfNaN() {
        assertThat(hashOf(new Position(-0f, Float.intBitsToFloat(0x7FC00001))))
                .isEqualTo(hashOf(new Position(0, Float.NaN)));
    }

    @Test
    void collectionsAreCopiedOnTheWayIn() {
        List<Kind> kinds = new ArrayList<>(List.of(Kind.PLAIN));
        Rich rich = new Rich(Optional.empty(), List.of(new Vec(1, 1)), new HashMap<>(Map.of("k", kinds)), new Idle());
        Entity direct = world.spawn(rich);
        Entity deferred = world.spawn();
        world.defer(commands -> {
            commands.set(deferred, rich);
            kinds.clear();
        });

        assertThat(world.get(direct, Rich.class).index()).isEqualTo(Map.of("k", List.of(Kind.PLAIN)));
        assertThat(world.get(deferred, Rich.class).index()).isEqualTo(Map.of("k", List.of(Kind.PLAIN)));
        assertThatThrownBy(() -> world.get(direct, Rich.class).index().get("k").clear())
                .isInstanceOf(UnsupportedOperationException.class);

        world.setResource(new Socket(new StringBuilder()));
        Ticks.run(world, 1, FieldKindsTestSystems.LEAK);
        assertThat(world.get(direct, Rich.class).path()).containsExactly(new Vec(1, 1));
    }

    @Test
    void anOrderedMapKeepsItsOrderAndAnyOtherIsSorted() {
        Map<String, List<Kind>> ordered = new LinkedHashMap<>();
        List.of("z", "a", "m").forEach(key -> ordered.put(key, List.of()));

        assertThat(stored(ordered).keySet()).containsExactly("z", "a", "m");
        assertThat(stored(Map.copyOf(ordered)).keySet()).containsExactly("a", "m", "z");
    }

    @Component
    record Bag(Map<String, Integer> items) {
        Bag {
            items = Map.copyOf(items);
        }
    }

    @Test
    void aConstructorThatWouldShuffleItsMapIsRefused() {
        assertThatThrownBy(() -> world.spawn(new Bag(Map.of("a", 1))))
                .hasMessageContaining("Bag.items")
                .hasMessageContaining("Remove the copy");
    }

    @Test
    void aNullIsRefusedByFieldBeforeAnythingChanges() {
        Entity entity = world.spawn();
        long before = world.hash();

        assertThatThrownBy(() -> world.set(entity, new Flat(Kind.PLAIN, null, Entity.NONE, new Vec(0, 0), FLAT.map())))
                .hasMessageContaining("Flat.label");
        assertThatThrownBy(() ->
                        world.set(entity, new Rich(Optional.empty(), Arrays.asList((Vec) null), Map.of(), new Idle())))
                .hasMessageContaining("Rich.path");
        assertThatThrownBy(() -> world.spawn(new Rich(Optional.empty(), List.of(), Map.of(), new Chase(null))))
                .hasMessageContaining("Rich.goal.prey");
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void aCursorSetsOneFieldThroughTheRecordsConstructor() {
        Entity entity = world.spawn(new Percent(20, 50));
        Ticks.run(world, 1, FieldKindsTestSystems.CLIMB);

        assertThatThrownBy(() -> Ticks.run(world, 1, FieldKindsTestSystems.CLIMB))
                .hasRootCauseMessage("over 100");
        assertThat(world.get(entity, Percent.class)).isEqualTo(new Percent(70, 50));
    }

    @Test
    void aTransientClassIsSpawnedWithTheOtherComponents() {
        Handle handle = new Handle();

        world.spawn(new Position(1, 2), handle);
        world.spawn(Prefab.of(handle), new Position(1, 2));
        world.spawnBatch(2, new Position(1, 2), handle);
        world.defer(commands -> commands.spawn(new Position(1, 2), handle));

        assertThat(world.query(Position.class).entities()).hasSize(5).allSatisfy(entity -> {
            assertThat(world.get(entity, Position.class)).isEqualTo(new Position(1, 2));
            assertThat(world.get(entity, Handle.class)).isSameAs(handle);
        });
    }

    @Test
    void aTransientRecordIsHeldByReferenceAndNotHashed() {
        Entity entity = world.spawn(new Position(0, 0));
        long before = world.hash();
        Snapshot early = world.snapshot();
        Texture texture = new Texture(new StringBuilder());
        world.set(entity, texture);
        world.setResource(new Socket(new StringBuilder()));

        assertThat(world.get(entity, Texture.class)).isSameAs(texture);
        assertThat(world.hash()).isEqualTo(before);
        assertThat(world.has(world.copy(entity), Texture.class)).isFalse();
        world.restore(early);
        assertThat(world.has(entity, Texture.class)).isFalse();
        assertThat(world.findResource(Socket.class)).isPresent();
    }

    @Test
    void twoTypesCannotShareAStableName() {
        world.spawn(new Name("first"));

        assertThatThrownBy(() -> world.spawn(new Other()))
                .hasMessageContaining("both have the stable name \"terrarium.Name\"");
        assertThat(world.entityCount()).isOne();
    }

    @Test
    void inspectionListsComponentsFieldsAndTablesByName() {
        Entity entity = world.spawn(FLAT, new Stunned(2), new Frozen());
        world.setResource(new Wind(3));
        Inspector inspector = world.inspect();

        assertThat(inspector.components(entity))
                .extracting(Inspector.Value::name)
                .containsExactly("Flat", "Frozen", "Stunned");
        assertThat(inspector.components(entity).get(0).fields())
                .containsEntry("at.y", 2f)
                .containsEntry("kind", Kind.FANCY)
                .hasSize(6);
        assertThat(inspector.resources()).hasToString("[Wind{push=3.0}]");
        assertThat(inspector.tables())
                .hasToString("[[Flat, Frozen]: 1 of 8 rows, 288 bytes, [Stunned] sparse: 1 of 8 rows, 96 bytes]");
    }

    @Test
    void aGridRefusesCellsOutsideItAndImpossibleSizes() {
        assertThat(FLAT.map().get(2, 1)).isEqualTo(12);
        assertThatThrownBy(() -> FLAT.map().get(3, 0)).hasMessageContaining("(3, 0)");
        assertThatThrownBy(() -> IntGrid.of(1 << 16, 1 << 16, (x, y) -> 0)).hasMessageContaining("at most");
    }

    private Map<String, List<Kind>> stored(Map<String, List<Kind>> index) {
        return world.get(world.spawn(new Rich(Optional.empty(), List.of(), index, new Idle())), Rich.class)
                .index();
    }

    private static long hashOf(Object component) {
        World world = new World();
        world.spawn(component);
        return world.hash();
    }
}
