package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.PerWorld;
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
        EventReader<Ping> reader = world.reader(Ping.class, "slow");
        Ticks.run(world, 100, EventTestSystems.PING);

        assertThatThrownBy(reader::read)
                .hasMessageContaining("slow lost 96 Ping events")
                .hasMessageContaining("capacity");
        assertThat(reader.read()).extracting(Ping::number).containsExactly(97, 98, 99, 100);
        assertThat(reader.isEmpty()).isTrue();
    }

    @Test
    void whatIsNotIteratedWaits() {
        EventReader<Ping> reader = world.reader(Ping.class, "one at a time");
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
        world.reader(Ping.class, "forgotten");
        schedule.run(world);
        schedule.remove(removed);
        world.forgetReader("forgotten");
        IntStream.range(0, 9).forEach(i -> schedule.run(world));

        assertThat(world.reader(Ping.class, "newcomer").read())
                .extracting(Ping::number)
                .containsExactly(9, 10);
    }

    private static SystemDef listen(Listener listener, String name) {
        return EventTest_ListenerSystems.listen(listener).named(name);
    }
}
