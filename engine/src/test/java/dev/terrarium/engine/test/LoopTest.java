package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Quit;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.FrameStats;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.run.Clock;
import dev.terrarium.engine.run.Loop;
import dev.terrarium.engine.run.Runner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoopTest {
    private static final long SECOND = 1_000_000_000;
    private static final long MILLISECOND = 1_000_000;

    /** Time that passes only when it is waited for or spent. */
    private static final class FakeClock implements Clock {
        long now = -5 * SECOND;
        long oversleep;

        @Override
        public long now() {
            return now;
        }

        @Override
        public void waitUntil(long deadline) {
            now = Math.max(now, deadline + oversleep);
        }
    }

    /** Closes after some frames, and notes the tick and the time at each. */
    private final class Script implements Display {
        final List<Long> ticksShown = new ArrayList<>();
        final List<Long> timesShown = new ArrayList<>();
        final Map<Integer, Key> presses = new HashMap<>();
        final Map<Integer, Long> costs = new HashMap<>();
        final int length;
        int polls;

        Script(int length) {
            this.length = length;
        }

        @Override
        public Optional<Size> size() {
            return Optional.empty();
        }

        @Override
        public void attach(DrawPort drawing, DevicePort devices) {
            assertThat(drawing).isSameAs(Host.of(game).drawing());
        }

        @Override
        public boolean poll() {
            Optional.ofNullable(presses.get(polls)).ifPresent(key -> {
                game.press(KeyPress.of(key));
                game.release(key);
            });
            return polls++ < length;
        }

        @Override
        public void show(Moment moment) {
            Host.of(game).drawing().draw(moment);
            ticksShown.add(game.world().time().tick());
            timesShown.add(clock.now);
            clock.now += costs.getOrDefault(polls - 1, 0L);
        }

        @Override
        public void close() {}
    }

    static final class Typist {
        final StringBuilder typed = new StringBuilder();

        @PerWorld
        void read(EventReader<KeyPress> presses) {
            presses.forEach(press -> typed.append(press.key()));
        }
    }

    private final FakeClock clock = new FakeClock();
    private final Game game = new Game(0);

    private FrameStats run(Script display, int fps) {
        Loop loop = new Loop(Runner.plain(game), clock, fps);
        loop.run(display, Long.MAX_VALUE);
        return loop.stats();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 32, 64, 128})
    void oneSecondHoldsSixtyFourTicksAtAnyFrameRate(int fps) {
        game.ticksPerSecond(64);
        long start = clock.now;

        run(new Script(fps), fps);

        assertThat(game.world().time().tick()).isEqualTo(64);
        assertThat(game.world().time().seconds()).isEqualTo(1.0);
        assertThat(clock.now - start).isBetween(SECOND - 1, SECOND + 1);
    }

    @Test
    void sleepingTooLongEveryFrameDoesNotAddUp() {
        game.cells(1, 1).ticksPerSecond(30);
        clock.oversleep = 3 * MILLISECOND;
        Script display = new Script(30 * 3600 + 1);

        run(display, 30);

        assertThat(display.timesShown.get(30 * 3600) - display.timesShown.get(0))
                .isEqualTo(3600 * SECOND + clock.oversleep);
        assertThat(game.world().time().tick()).isEqualTo(30 * 3600 + 1);
    }

    @Test
    void aStallIsFollowedByABoundedCatchUpAndThenTheUsualPace() {
        Script display = new Script(5);
        display.costs.put(1, 60 * SECOND);

        run(display, 60);

        assertThat(display.ticksShown).containsExactly(1L, 2L, 17L, 18L, 19L);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 180})
    void exactlyOneTickSeesEachPressWhetherAFrameHoldsThreeTicksOrNone(int fps) {
        Typist typist = new Typist();
        game.add(LoopTest_TypistSystems.read(typist));
        Script display = new Script(12);
        display.presses.putAll(Map.of(0, Key.of('a'), 1, Key.of('b'), 4, Key.UP, 5, Key.of('b')));

        run(display, fps);

        assertThat(typist.typed).hasToString("abUpb");
    }

    @Test
    void aDroppedFrameIsOneOverItsBudget() {
        Script display = new Script(200);
        IntStream.range(0, 200).forEach(frame -> display.costs.put(frame, 2 * MILLISECOND));
        display.costs.putAll(Map.of(10, 20 * MILLISECOND, 20, 20 * MILLISECOND + 1, 30, 50 * MILLISECOND));

        FrameStats stats = run(display, 50);

        assertThat(List.of(stats.frames(), stats.dropped(), stats.worstNanos(), stats.averageNanos()))
                .containsExactly(200L, 2L, 50 * MILLISECOND, 2_420_000L);
        assertThat(stats.percentileNanos(99)).isBetween(20 * MILLISECOND, 20_200_000L);
        assertThat(stats.percentileNanos(50)).isBetween(2 * MILLISECOND, 2_020_000L);
    }

    @Test
    void framesBetweenTicksShowPlacesBetweenButNotAJump() {
        Entity ball = game.world().spawn(new Position(0, 0));
        List<Float> shown = new ArrayList<>();
        game.pixels(100, 100)
                .ticksPerSecond(10)
                .add(SystemDef.of(
                        "move",
                        world -> world.set(
                                ball,
                                world.get(ball, Position.class)
                                        .plus(world.time().tick() == 3 ? 80 : 8, 0))))
                .paint((world, canvas) -> shown.add(canvas.positionOf(ball).x()));

        run(new Script(13), 40);

        assertThat(shown).containsExactly(0f, 2f, 4f, 6f, 8f, 10f, 12f, 14f, 96f, 96f);
    }

    @Test
    void paintersSeeTheMeasuredRates() {
        List<String> rates = new ArrayList<>();
        game.paint((world, canvas) ->
                rates.add(Math.round(canvas.framesPerSecond()) + "/" + Math.round(canvas.ticksPerSecond())));

        run(new Script(25), 20);

        assertThat(rates).startsWith("0/0").endsWith("20/60");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "5, 0.25", "15, 0.75", "60, 1"})
    void theTickLoadIsTheShareOfTimeThatTicksTake(int millisATick, float share) {
        game.ticksPerSecond(50).add(SystemDef.of("work", world -> clock.now += millisATick * MILLISECOND));

        run(new Script(100), 50);

        assertThat(game.local().tickLoad()).isCloseTo(share, within(0.001f));
    }

    @Test
    void slowDrawingIsNoPartOfTheTickLoad() {
        game.ticksPerSecond(50).add(SystemDef.of("work", world -> clock.now += 5 * MILLISECOND));
        Script display = new Script(100);
        IntStream.range(0, 100).forEach(frame -> display.costs.put(frame, 75 * MILLISECOND));

        run(display, 50);

        assertThat(game.local().tickLoad()).isCloseTo(0.25f, within(0.02f));
    }

    @Test
    void theTickLimitHoldsInTheMiddleOfAFrame() {
        new Loop(Runner.plain(game), clock, 10).run(new Script(100), 8);

        assertThat(game.world().time().tick()).isEqualTo(8);
    }

    @Test
    void aQuitKeyEndsTheGameButNotWithAlt() {
        game.quitOn(Key.of('q'));
        game.press(new KeyPress(Key.of('q'), false, false, true));
        Script display = new Script(100);
        display.presses.putAll(Map.of(1, Key.UP, 3, Key.of('q')));

        run(display, 60);

        assertThat(display.ticksShown).hasSize(4);
    }

    @Test
    void aQuitEventEndsAHeadlessRun() {
        game.install(each -> each.add(
                SystemDef.of("give up", world -> world.send(new Quit())).every(5)));

        new Loop(Runner.plain(game), clock, 60).runHeadless(100);

        assertThat(game.world().time().tick()).isEqualTo(5);
    }
}
