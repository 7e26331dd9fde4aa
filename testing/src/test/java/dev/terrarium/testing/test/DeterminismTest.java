package dev.terrarium.testing.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.Time;
import dev.terrarium.engine.Tone;
import dev.terrarium.testing.TestGame;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
    @Component
    record Fuse(int length, long litAt) {}

    private static int calls;

    @PerEntity
    static Fuse burn(Fuse fuse, Rng random, EventWriter<Tone> tones) {
        tones.send(Tone.of(440, 1));
        return new Fuse(random.nextInt(99), fuse.litAt());
    }

    @PerEntity
    static Fuse readClock(Fuse fuse) {
        return new Fuse(fuse.length(), System.currentTimeMillis());
    }

    @PerEntity
    static Fuse readStatic(Fuse fuse, Time time) {
        return time.tick() == 3 ? new Fuse(calls++, 0) : fuse;
    }

    private static TestGame start(SystemDef... systems) {
        return TestGame.start(game -> {
            game.world().spawn();
            game.world().spawn(new Fuse(0, 0));
            Stream.of(systems).forEach(game::add);
        });
    }

    @Test
    void aSoundGameIsUnchangedAndHeardOnce() {
        TestGame checked = start(DeterminismTestSystems.BURN).checkDeterminism();
        EventReader<Tone> tones = checked.world().reader(Tone.class);

        checked.type("abc").step(7);

        assertThat(tones.read()).hasSize(10);
        assertThat(checked.game().hash())
                .isEqualTo(start(DeterminismTestSystems.BURN)
                        .type("abc")
                        .step(7)
                        .game()
                        .hash());
    }

    @Test
    void aSystemThatReadsTheClockIsNamedWithTheEntityAndTheField() {
        TestGame game = start(DeterminismTestSystems.BURN, DeterminismTestSystems.READ_CLOCK)
                .checkDeterminism();

        assertThatThrownBy(() -> game.step(1))
                .hasMessageContaining("DeterminismTest.readClock gave two results: Entity[1v1] Fuse.litAt");
    }

    @Test
    void aSystemThatReadsAStaticIsNamedThoughALaterOneCoversItUp() {
        TestGame game = start(DeterminismTestSystems.READ_STATIC, DeterminismTestSystems.BURN)
                .checkDeterminism();

        assertThatThrownBy(() -> game.step(9))
                .hasMessageContainingAll("Tick 3 ", "DeterminismTest.readStatic", "Fuse.length");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aConditionThatWaversIsNamed(int runInWhichItHolds) {
        AtomicInteger runs = new AtomicInteger();
        TestGame game = start(DeterminismTestSystems.BURN.when(world -> runs.getAndIncrement() == runInWhichItHolds))
                .checkDeterminism();

        assertThatThrownBy(() -> game.step(1)).hasMessageContaining("DeterminismTest.burn ran in only one of two runs");
    }
}
