package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Difference;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.SnapshotRing;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    record Vec(float x, float y) {}

    @Component
    record Body(Vec at, Vec size) {}

    private final World world = new World();

    @Test
    void aRestoredWorldGoesOnAsIfNeverInterruptedAnyNumberOfTimes() {
        BusyScene scene = new BusyScene(300).run(BusyScene.schedule(), 10);
        Snapshot middle = scene.world.snapshot();
        long straight = scene.run(BusyScene.schedule(), 10).world.hash();

        for (BusyScene target :
                List.of(scene, scene, new BusyScene(5), new BusyScene(2000).run(BusyScene.schedule(), 30))) {
            target.world.restore(middle);
            assertThat(target.world.hash()).isEqualTo(middle.hash());
            assertThat(target.run(BusyScene.schedule(), 10).world.hash()).isEqualTo(straight);
        }
    }

    @Test
    void handlesFromTheUndoneFutureAreDeadAndComeAgain() {
        world.despawn(world.spawn());
        Snapshot past = world.snapshot();
        List<Entity> future = world.spawnBatch(20, new Stunned(1));

        world.restore(past);

        assertThat(future).noneMatch(world::isAlive);
        assertThat(world.spawnBatch(20)).isEqualTo(future).noneMatch(entity -> world.has(entity, Stunned.class));
    }

    @Test
    void aRingKeepsTheLastFew() {
        SnapshotRing ring = new SnapshotRing(3);
        for (int i = 0; i < 5; i++) {
            world.spawn(new Position(i, 0));
            Ticks.run(world, 1);
            ring.capture(world);
        }

        assertThat(IntStream.range(0, ring.size()).mapToObj(age -> ring.get(age).tick()))
                .containsExactly(5L, 4L, 3L);
        world.restore(ring.get(2));
        assertThat(world.entityCount()).isEqualTo(3);
        assertThatThrownBy(() -> ring.get(3)).hasMessageContaining("holds 3");
    }

    @Test
    void comparingNamesTheFirstEntityComponentAndField() {
        List<Entity> all = world.spawnBatch(3, new Body(new Vec(0, 0), new Vec(1, 1)));
        Snapshot before = world.snapshot();
        assertThat(before.firstDifference(world.snapshot())).isEmpty();
        world.despawn(all.get(2));
        world.set(all.get(1), new Body(new Vec(0, 0), new Vec(1, 2)));

        Difference difference = before.firstDifference(world.snapshot()).orElseThrow();

        assertThat(difference).hasToString("Entity[1v1] Body.size.y: 1.0 against 2.0");
        assertThat(List.of(difference.entity().orElseThrow(), difference.part(), difference.field()))
                .containsExactly(all.get(1), "Body", "size.y");
    }

    @Test
    void everyPartOfTheStateIsHashedComparedAndRestored() {
        Entity a = world.spawn(new Stunned(1));
        Entity b = world.spawn();
        Snapshot before = world.snapshot();
        Map<String, Runnable> changes = Map.of(
                "entity",
                () -> world.despawn(a),
                "Frozen",
                () -> world.set(b, new Frozen()),
                "parent",
                () -> world.setParent(a, b),
                "Wind",
                () -> world.setResource(new Wind(1)),
                "time",
                () -> Ticks.run(world, 1),
                "random generator",
                () -> world.random().nextLong(),
                "free ids",
                () -> world.despawn(world.spawn()),
                "events " + Hit.class.getName(),
                () -> world.send(new Hit(a, 1)),
                "timers of " + Stunned.class.getName(),
                () -> world.setFor(a, new Stunned(1), 5),
                "system Motion.move",
                () -> world.setEnabled(MotionSystems.MOVE, false));

        changes.forEach((part, change) -> {
            change.run();
            assertThat(world.hash()).as(part).isNotEqualTo(before.hash());
            assertThat(before.firstDifference(world.snapshot()).map(Difference::part))
                    .contains(part);
            world.restore(before);
            assertThat(world.hash()).as(part).isEqualTo(before.hash());
        });
    }

    @Test
    void aRestoreInTheMiddleOfWorkIsRefused() {
        world.spawn();
        Snapshot snapshot = world.snapshot();

        assertThatThrownBy(() -> world.query().forEach(entity -> world.restore(snapshot)))
                .hasMessageContaining("between ticks");
        assertThatThrownBy(() -> Ticks.run(world, 1, SystemDef.of("rewind", w -> w.restore(snapshot))))
                .hasMessageContaining("between ticks");
        assertThatThrownBy(() -> world.defer(commands -> world.snapshot())).hasMessageContaining("between ticks");
        assertThatThrownBy(() -> Ticks.run(world, 1, SystemDef.of("record", World::snapshot)))
                .hasMessageContaining("between ticks");
    }
}
