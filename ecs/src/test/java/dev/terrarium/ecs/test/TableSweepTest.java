package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.SnapshotRing;
import dev.terrarium.ecs.Spawner;
import dev.terrarium.ecs.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tags that come and go lead through thousands of tables, which a world has to let go of unnoticed. */
class TableSweepTest {
    @Component
    record T0() {}

    @Component
    record T1() {}

    @Component
    record T2() {}

    @Component
    record T3() {}

    @Component
    record T4() {}

    @Component
    record T5() {}

    @Component
    record T6() {}

    @Component
    record T7() {}

    @Component
    record T8() {}

    @Component
    record T9() {}

    @Component
    record T10() {}

    @Component
    record T11() {}

    @Component
    record T12() {}

    @Component
    record T13() {}

    private static final List<Object> TAGS = List.of(
            new T0(), new T1(), new T2(), new T3(), new T4(), new T5(), new T6(), new T7(), new T8(), new T9(),
            new T10(), new T11(), new T12(), new T13());
    private static final long MEGABYTE = 1 << 20;

    private final World world = new World();
    private final Rng random = new Rng(1);

    private void toggle(Entity entity, Object tag) {
        if (!world.remove(entity, tag.getClass())) world.set(entity, tag);
    }

    private void churn(List<Entity> entities, int changes) {
        for (int i = 0; i < changes; i++) {
            toggle(random.pick(entities), random.pick(TAGS));
        }
    }

    private long liveBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    @Test
    void theTablesThatTagsHaveLeftAreLetGo() {
        List<Entity> entities = world.spawnBatch(200, Position.ORIGIN, new Velocity(1, 1));
        long before = liveBytes();

        churn(entities, 60_000);

        assertThat(liveBytes() - before).isLessThan(5 * MEGABYTE);
    }

    @Test
    void aCrowdDoesNotLeaveItsCapacityInEachTableThatItPasses() {
        List<Entity> crowd = world.spawnBatch(40_000, Position.ORIGIN, new Velocity(1, 1));
        long before = liveBytes();

        for (int i = 0; i < 60; i++) {
            Object tag = random.pick(TAGS);
            crowd.forEach(entity -> toggle(entity, tag));
        }

        assertThat(liveBytes() - before).isLessThan(15 * MEGABYTE);
    }

    @Test
    void aTableShrinksSomeTicksAfterMostOfItHasDied() {
        world.spawnBatch(200_000, Position.ORIGIN).stream().skip(10).forEach(world::despawn);

        Ticks.run(world, 64);

        assertThat(world.inspect().tables().get(0).capacity()).isBetween(10, 100);
    }

    @Test
    void aReusedSnapshotHoldsOnlyWhatIsAliveNow() {
        List<Entity> entities = world.spawnBatch(200, Position.ORIGIN);
        SnapshotRing ring = new SnapshotRing(4);
        long before = liveBytes();

        for (int i = 0; i < 200; i++) {
            churn(entities, 300);
            ring.capture(world);
        }

        assertThat(liveBytes() - before).isLessThan(8 * MEGABYTE);
        assertThat(ring.get(0).hash()).isEqualTo(world.hash());
    }

    @Test
    void whatIsKeptFromBeforeASweepStillWorks() {
        world.setResource(new Wind(0));
        Query movers = world.query(Position.class, Velocity.class);
        Lookup<Position> positions = world.lookup(Position.class);
        Spawner<Mover> spawner = world.spawner(Mover.class);
        Schedule schedule = Ticks.schedule(MotionSystems.MOVE);
        world.despawn(spawner.spawn(new Mover(Position.ORIGIN, new Velocity(0, 0))));
        List<Entity> entities = world.spawnBatch(50, Position.ORIGIN, new Velocity(1, 0), new T0());

        for (int tick = 0; tick < 20; tick++) {
            churn(entities, 1000);
            schedule.run(world);
        }
        Entity late = spawner.spawn(new Mover(new Position(7, 7), new Velocity(0, 0)));

        assertThat(movers.count()).isEqualTo(51);
        assertThat(entities).allMatch(entity -> positions.get(entity).equals(new Position(20, 0)));
        assertThat(positions.get(late)).isEqualTo(new Position(7, 7));
    }

    @Test
    void aSnapshotFromBeforeASweepIsRestoredWhole() {
        List<Entity> entities = world.spawnBatch(50, n -> new Position(n, 0));
        churn(entities, 200);
        long hash = world.hash();
        Snapshot snapshot = world.snapshot();
        churn(entities, 20_000);

        world.restore(snapshot);

        assertThat(world.hash()).isEqualTo(hash);
        assertThat(entities)
                .allMatch(entity -> world.get(entity, Position.class).x() == entity.index());
    }
}
