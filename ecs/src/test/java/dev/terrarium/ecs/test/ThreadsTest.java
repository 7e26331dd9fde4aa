package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.SystemException;
import dev.terrarium.ecs.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadsTest {
    private static final Map<String, Set<Thread>> THREADS = new ConcurrentHashMap<>();
    private static final int LARGE = 60_000;

    private static volatile CountDownLatch meeting;

    private final World world = new World();

    @BeforeEach
    void reset() {
        THREADS.clear();
        meeting = new CountDownLatch(0);
    }

    /** Holds each thread at its first entity until enough have come, so that overlap is certain and not a matter of luck. */
    private static void visit(String system) {
        if (THREADS.computeIfAbsent(system, name -> ConcurrentHashMap.newKeySet())
                .add(Thread.currentThread())) {
            meeting.countDown();
            try {
                assertThat(meeting.await(20, TimeUnit.SECONDS))
                        .as("another thread came")
                        .isTrue();
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    @PerEntity
    static Position slide(Position p) {
        visit("slide");
        if (p.y() < 0) throw new IllegalStateException("sunk");
        return new Position(p.x() + 1, p.y());
    }

    @PerEntity
    static Velocity shake(Velocity v, Rng random) {
        visit("shake");
        return new Velocity(random.nextFloat(), v.dy());
    }

    @PerEntity
    static Position follow(Entity self, Lookup<Position> positions) {
        visit("follow");
        return positions.get(self);
    }

    @Test
    void aBusySceneGivesOneHashAtAnyThreadCountInRepeatedRuns() {
        BusyScene serial = new BusyScene(20_000).run(BusyScene.schedule(), 15);
        assertThat(serial.hookLog).isNotEmpty();
        assertThat(serial.world.query(Targets.class).count()).isPositive();

        for (int threads : new int[] {1, 2, 3, 8, 2, 3, 8}) {
            BusyScene parallel = new BusyScene(20_000).run(BusyScene.schedule().threads(threads), 15);

            assertThat(parallel.world.snapshot().firstDifference(serial.world.snapshot()))
                    .isEmpty();
            assertThat(parallel.world.hash()).isEqualTo(serial.world.hash());
            assertThat(parallel.hookLog).isEqualTo(serial.hookLog);
        }
    }

    @Test
    void aLargeTableIsSplitAndEachRowVisitedOnce() {
        world.spawnBatch(LARGE, Position.ORIGIN);
        meeting = new CountDownLatch(2);

        Ticks.schedule(ThreadsTestSystems.SLIDE).threads(2).run(world);

        assertThat(THREADS.get("slide")).hasSize(2);
        world.query(Position.class)
                .forEach(Position.class, (entity, p) -> assertThat(p.x()).isOne());
    }

    @Test
    void independentSystemsRunTogetherAndAPinnedOneOnTheCaller() {
        world.spawnBatch(LARGE, Position.ORIGIN, new Velocity(0, 0));
        meeting = new CountDownLatch(2);

        Ticks.schedule(ThreadsTestSystems.SHAKE, ThreadsTestSystems.SLIDE.onCallingThread())
                .threads(4)
                .run(world);

        assertThat(THREADS.get("slide")).containsExactly(Thread.currentThread());
        assertThat(THREADS.get("shake")).hasSize(1).doesNotContain(Thread.currentThread());
    }

    @Test
    void aSystemThatLooksUpWhatItWritesIsNotSplit() {
        world.spawnBatch(LARGE, Position.ORIGIN);

        Schedule schedule = Ticks.schedule(ThreadsTestSystems.FOLLOW).threads(4);
        schedule.run(world);

        assertThat(schedule.plan()).contains("never split: looks up Position, which it writes");

        assertThat(THREADS.get("follow")).hasSize(1);
    }

    @Test
    void smallWorkStaysOnTheCallingThread() {
        world.spawnBatch(50, Position.ORIGIN, new Velocity(0, 0));
        Schedule schedule = Ticks.schedule(ThreadsTestSystems.SHAKE, ThreadsTestSystems.SLIDE)
                .threads(8);

        IntStream.range(0, 3).forEach(i -> schedule.run(world));

        assertThat(THREADS.values()).hasSize(2).containsOnly(Set.of(Thread.currentThread()));
    }

    @Test
    void theFailureThatComesFirstInSerialOrderIsTheOneThrown() {
        List<Entity> all = world.spawnBatch(LARGE, i -> new Position(0, i < LARGE / 3 ? 0 : -1));

        SystemException thrown = catchThrowableOfType(
                SystemException.class,
                () -> Ticks.schedule(ThreadsTestSystems.SLIDE).threads(8).run(world));

        assertThat(thrown.entity()).contains(all.get(LARGE / 3));
        assertThat(world.despawn(all.get(0))).isTrue();
    }

    @PerEntity
    static void shout(Entity self, Health health, EventWriter<Hit> hits) {
        if (health.points() == 10) throw new IllegalStateException("hoarse");
        hits.send(new Hit(self, 0));
    }

    @PerWorld
    static void breed(Commands commands) {
        commands.spawn();
    }

    @PerWorld
    static void reseed(Rng random) {
        random.reseed(7);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void eventsCommandsAndTurnsAfterAFailureAreThoseOfTheSerialRun(int threads) {
        world.spawnBatch(LARGE, Health::new);
        EventReader<Hit> hits = world.reader(Hit.class);
        Schedule startUp = Ticks.schedule(
                        ThreadsTestSystems.SHOUT.in(Stage.STARTUP), ThreadsTestSystems.BREED.in(Stage.STARTUP))
                .threads(threads);

        assertThatThrownBy(() -> Ticks.schedule(ThreadsTestSystems.SHOUT, ThreadsTestSystems.BREED)
                        .threads(threads)
                        .run(world))
                .hasRootCauseMessage("hoarse");
        assertThat(hits.read()).hasSize(10);
        assertThat(world.entityCount()).isEqualTo(LARGE);

        assertThatThrownBy(() -> startUp.run(world)).hasRootCauseMessage("hoarse");
        startUp.run(world);
        assertThat(world.entityCount()).isEqualTo(LARGE + 1);
    }

    @Test
    void keyedNumbersFollowAReseedEarlierInTheTick() {
        World serial = new World();
        world.spawnBatch(LARGE, new Poison(0));
        serial.spawnBatch(LARGE, new Poison(0));

        Ticks.schedule(ThreadsTestSystems.RESEED, BusySceneSystems.FESTER)
                .threads(2)
                .run(world);
        Ticks.run(serial, 1, ThreadsTestSystems.RESEED, BusySceneSystems.FESTER);

        assertThat(world.hash()).isEqualTo(serial.hash());
    }

    @Test
    void oneScheduleRunsSeveralWorldsAtOnceWithNothingShared() {
        Schedule schedule = BusyScene.schedule();
        long alone = new BusyScene(500).run(schedule, 20).world.hash();

        assertThat(IntStream.range(0, 6)
                        .parallel()
                        .mapToLong(
                                i -> new BusyScene(500).run(schedule, 20).world.hash())
                        .toArray())
                .containsOnly(alone);
    }
}
