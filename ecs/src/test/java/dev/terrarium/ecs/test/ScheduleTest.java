package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Profile;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.With;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    @Resource
    enum Phase {
        MENU,
        PLAYING {
            @Override
            public String toString() {
                return "playing";
            }
        }
    }

    private final World world = new World();
    private final List<String> log = new ArrayList<>();

    @PerEntity
    @With(Frozen.class)
    static Position melt(Position p) {
        return new Position(p.x(), p.y() + 1);
    }

    @PerEntity
    static Velocity steer(Position p, Velocity v) {
        return new Velocity(-p.x(), v.dy());
    }

    private SystemDef note(String name) {
        return SystemDef.of(name, w -> log.add(name));
    }

    @Test
    void systemsRunByStageThenOrderingThenPriorityThenAsAdded() {
        Ticks.run(
                world,
                1,
                note("last").in(Stage.LAST).priority(-9),
                note("a"),
                note("b"),
                note("early").priority(-1),
                note("held").priority(-5).after(note("b")),
                note("leader").priority(3).before(note("follower")),
                note("follower"),
                note("first").in(Stage.FIRST),
                note("start").in(Stage.STARTUP));

        assertThat(log).containsExactly("start", "first", "early", "a", "b", "held", "leader", "follower", "last");
    }

    @Test
    void aCycleIsReportedByNameAndLeavesTheScheduleUsable() {
        Schedule schedule = Ticks.schedule(
                note("x").after(note("c")),
                note("a").before(note("b")),
                note("b").before(note("c")));

        assertThatThrownBy(() -> schedule.add(note("c").before(note("a")))).hasMessageContaining("c -> a -> b -> c");
        assertThatThrownBy(() -> schedule.add(note("c").in(Stage.FIRST))).hasMessageContaining("b cannot run before c");
        assertThatThrownBy(() -> schedule.add(note("a"))).hasMessageContaining("already has a system named a");
        schedule.run(world);
        assertThat(log).containsExactly("x", "a", "b");
    }

    @Test
    void whetherStartUpHasRunBelongsToTheWorld() {
        SystemDef start = note("start").in(Stage.STARTUP);
        Snapshot fresh = world.snapshot();
        Ticks.run(world, 2, start);
        Ticks.run(world, 2, start);
        assertThat(log).hasSize(1);

        world.restore(fresh);
        Ticks.run(world, 1, start);
        Ticks.run(new World(), 1, start);
        assertThat(log).hasSize(3);
    }

    @Test
    void conditionsPeriodsAndEnablingDecideWhetherASystemRuns() {
        SystemDef paused = note("paused");
        world.setEnabled(paused, false);
        Ticks.run(
                world,
                4,
                note("third").every(3),
                note("late").when(w -> w.time().tick() > 3),
                paused);
        assertThat(log).containsExactly("third", "late");

        world.setEnabled(paused, true);
        Ticks.run(world, 1, paused);
        assertThat(log).endsWith("paused");
    }

    @Test
    void aChangeOfStateRunsExitThenEnterAtTheNextTick() {
        world.setResource(Phase.MENU);
        SystemDef play = SystemDef.of("press start", w -> w.setResource(Phase.PLAYING))
                .inState(Phase.MENU)
                .in(Stage.FIRST);
        Schedule schedule = Ticks.schedule(
                note("playing").inState(Phase.PLAYING),
                note("enter game").onEnter(Phase.PLAYING),
                note("exit menu").onExit(Phase.MENU),
                note("enter menu").onEnter(Phase.MENU),
                note("menu").inState(Phase.MENU),
                note("exit game").onExit(Phase.PLAYING),
                play);

        for (int tick = 0; tick < 3; tick++) {
            schedule.run(world);
            log.add("|");
        }

        assertThat(log)
                .containsExactly("enter menu", "menu", "|", "exit menu", "enter game", "playing", "|", "playing", "|");
        assertThatThrownBy(() -> schedule.run(new World())).hasMessageContaining("no Phase resource");
    }

    @Test
    void aSystemCanBeReplacedInItsPlaceAndRemoved() {
        Schedule schedule = Ticks.schedule(note("a"), note("b"), note("c"));
        schedule.run(world);
        schedule.replace(note("a"), note("z")).remove(note("b")).run(world);

        assertThat(log).containsExactly("a", "b", "c", "z", "c");
        assertThatThrownBy(() -> schedule.remove(note("b"))).hasMessageContaining("no system named b. It has [z, c]");
    }

    @Test
    void aRunBetweenTicksLetsNoTimePass() {
        Entity entity = world.spawn();
        world.setFor(entity, new Frozen(), 1);

        Ticks.schedule(note("draw")).runBetweenTicks(world);

        assertThat(log).containsExactly("draw");
        assertThat(world.time().tick()).isZero();
        assertThat(world.has(entity, Frozen.class)).isTrue();
    }

    @Test
    void aPeriodThatWouldMissAChangeOfStateIsRefused() {
        assertThatThrownBy(() -> note("enter").onEnter(Phase.MENU).every(5))
                .hasMessageContaining("would miss the change");
    }

    @Test
    void timeAddsUpWithoutDrift() {
        Schedule schedule = new Schedule();
        IntStream.range(0, 30_000).forEach(i -> schedule.run(world, 1.0 / 30));
        schedule.run(world, 0.5);

        assertThat(world.time().tick()).isEqualTo(30_001);
        assertThat(world.time().dt()).isEqualTo(0.5f);
        assertThat(world.time().seconds()).isEqualTo(1000.5);
        assertThatThrownBy(() -> schedule.run(world, Double.NaN)).hasMessageContaining("NaN");
    }

    @Test
    void thePlanShowsBatchesAndWhyEachWaits() {
        Schedule schedule = Ticks.schedule(
                MotionSystems.MOVE,
                ScheduleTestSystems.MELT,
                ScheduleTestSystems.STEER,
                MotionSystems.RECOVER,
                note("load").in(Stage.STARTUP));

        assertThat(schedule.plan()).isEqualTo("""
                STARTUP
                  1. load (on the calling thread)
                UPDATE
                  2. Motion.move
                  2. ScheduleTest.melt
                  3. ScheduleTest.steer (waits: ScheduleTest.melt writes Position, which ScheduleTest.steer reads)
                  3. Motion.recover (never split: takes Commands)
                """);
        assertThat(schedule.conflict(MotionSystems.MOVE, ScheduleTestSystems.MELT))
                .isEmpty();
        assertThat(schedule.conflict(ScheduleTestSystems.STEER, MotionSystems.MOVE))
                .contains("Motion.move writes Position, which ScheduleTest.steer reads");
        assertThat(schedule.conflict(note("load"), MotionSystems.MOVE)).contains("load takes World, so it runs alone");
    }

    @Test
    void aProfileChargesEachSystemWithItsOwnBytes() {
        AtomicLong allocated = new AtomicLong();
        Profile profile = new Profile(allocated::get);
        Schedule schedule = Ticks.schedule(SystemDef.of("greedy", w -> allocated.addAndGet(100)), note("modest"))
                .profile(profile);
        schedule.run(world);
        schedule.run(world);

        assertThat(profile.entries())
                .extracting(entry -> entry.system() + " " + entry.runs() + " " + entry.bytes())
                .containsExactly("greedy 2 200", "modest 2 0");
    }
}
