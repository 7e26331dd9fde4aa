package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Removed;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventTest {
    @Event(capacity = 4)
    record Ping(int number) {}

    static final class Listener {
        final List<Integer> heard = new ArrayList<>();

        @PerWorld
        void listen(EventReader<Ping> pings) {
            for (Ping ping : pings) {
                heard.add(ping.number());
            }
        }
    }

    private final World world = new World();

    @PerWorld
    static void ping(EventWriter<Ping> pings, Time time) {
        pings.send(new Ping((int) time.tick()));
    }

    @Event
    record Said(String words, List<Integer> marks) {}

    @PerWorld
    static void sayThenChange(EventWriter<Said> said) {
        List<Integer> marks = new ArrayList<>(List.of(1));
        said.send(new Said("hello", marks));
        marks.add(2);
    }

    @PerWorld
    static void sayNothing(EventWriter<Said> said) {
        said.send(new Said(null, List.of()));
    }

    @Test
    void anEventKeepsItsOwnCopyOfAList() {
        EventReader<Said> reader = world.reader(Said.class);

        Ticks.run(world, 1, EventTestSystems.SAY_THEN_CHANGE);

        assertThat(reader.read()).containsExactly(new Said("hello", List.of(1)));
    }

    @Test
    void anEventWithANullFieldIsRefusedAndLeavesNothingBehind() {
        EventReader<Said> reader = world.reader(Said.class);

        assertThatThrownBy(() -> Ticks.run(world, 1, EventTestSystems.SAY_NOTHING))
                .hasStackTraceContaining("Said.words");
        assertThat(reader.read()).isEmpty();
    }

    @Test
    void eachReaderSeesEachEventOnceWhereverAndWheneverItRuns() {
        Listener before = new Listener();
        Listener after = new Listener();
        Listener seldom = new Listener();
        world.send(new Ping(0));

        Ticks.run(
                world,
                6,
                listen(before, "before"),
                EventTestSystems.PING,
                listen(after, "after"),
                listen(seldom, "seldom").every(3));

        assertThat(before.heard).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(after.heard).containsExactly(0, 1, 2, 3, 4, 5, 6);
        assertThat(seldom.heard).isEqualTo(after.heard);
    }

    @Test
    void aReaderThatFallsPastTheBoundIsToldHowManyItLost() {
        EventReader<Ping> reader = world.reader(Ping.class);
        Ticks.run(world, 100, EventTestSystems.PING);

        assertThatThrownBy(reader::read)
                .hasMessageContaining("A reader lost 96 Ping events")
                .hasMessageContaining("capacity");
        assertThat(reader.read()).extracting(Ping::number).containsExactly(97, 98, 99, 100);
        assertThat(reader.isEmpty()).isTrue();
    }

    @Test
    void whatIsNotIteratedWaits() {
        EventReader<Ping> reader = world.reader(Ping.class);
        world.send(new Ping(1));
        world.send(new Ping(2));

        assertThat(reader.iterator().next()).isEqualTo(new Ping(1));
        Ticks.run(world, 10);
        assertThat(reader.read()).containsExactly(new Ping(2));
    }

    @Test
    void readersThatAreGoneHoldNothingBack() {
        SystemDef removed = listen(new Listener(), "removed");
        Schedule schedule = Ticks.schedule(
                EventTestSystems.PING, removed, listen(new Listener(), "once").in(Stage.STARTUP));
        schedule.run(world);
        schedule.remove(removed);
        world.forget(removed);
        World neverRead = new World();
        Ticks.run(
                neverRead,
                10,
                EventTestSystems.PING,
                SystemDef.of("once", w -> {}).in(Stage.STARTUP));

        IntStream.range(0, 9).forEach(i -> schedule.run(world));

        assertThat(world.snapshot().firstDifference(neverRead.snapshot())).isEmpty();
    }

    @Test
    void eventsThatOverflowBeforeASystemFirstRunsAreNotLostSilently() {
        IntStream.range(0, 10).forEach(i -> world.send(new Ping(i)));

        assertThatThrownBy(() -> Ticks.run(world, 1, listen(new Listener(), "late")))
                .hasMessageContaining("late lost 6 Ping events");
    }

    @Test
    void aSystemThatMovesToAnotherScheduleKeepsItsPlace() {
        Listener listener = new Listener();
        Schedule first = Ticks.schedule(listen(listener, "moved"));
        world.send(new Ping(1));
        first.run(world);
        first.remove(listen(listener, "moved"));
        first.run(world);
        Ticks.run(world, 2, listen(listener, "moved"));

        assertThat(listener.heard).containsExactly(1);
    }

    @Test
    void readersAndMarksOutsideSystemsLeaveTheHashAlone() {
        World unwatched = new World();
        EventReader<Ping> pings = world.reader(Ping.class);
        Removed<Health> removals = world.removed(Health.class);
        SystemDef changed = ChangeTest_WatcherSystems.changed(new ChangeTest.Watcher());
        for (World each : List.of(world, unwatched)) {
            Entity entity = each.spawn(new Health(0));
            for (int tick = 0; tick < 3; tick++) {
                Ticks.run(each, 1, EventTestSystems.PING, changed, ChangeTestSystems.HEAL_TO_THREE);
                world.changeMark();
            }
            each.despawn(each.copy(entity));
        }

        assertThat(world.hash()).isEqualTo(unwatched.hash());
        assertThat(pings.read()).hasSize(3);
        assertThat(removals.read()).hasSize(1);
        pings.close();
        world.send(new Ping(0));
        assertThat(pings.isEmpty()).isTrue();
    }

    private static SystemDef listen(Listener listener, String name) {
        return EventTest_ListenerSystems.listen(listener).named(name);
    }
}
