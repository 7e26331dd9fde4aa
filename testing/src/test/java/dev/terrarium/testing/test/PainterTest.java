package dev.terrarium.testing.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Painter;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.Velocity;
import dev.terrarium.testing.TestGame;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

/** A painter must not change a world. */
class PainterTest {
    private static final Painter SPARKLE =
            (world, canvas) -> canvas.text(world.random().nextInt(80), 0, "*", Color.WHITE);

    private static void addSparkle(Game game) {
        game.paint(SPARKLE);
    }

    private static TestGame checked(Plugin plugin) {
        return TestGame.start(game -> game.install(new Walker(1)).install(plugin))
                .checkDeterminism();
    }

    @Test
    void aPainterThatDrawsFromTheWorldsGeneratorIsNamedByTheLineThatAddedIt() {
        assertThatThrownBy(() -> checked(PainterTest::addSparkle).step(1))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(
                        "PainterTest.addSparkle(PainterTest.java:",
                        "after tick 1",
                        "random generator",
                        "an Rng of its own");
    }

    @Test
    void anOverlayIsNamedThoughItIsNotShown() {
        assertThatThrownBy(
                        () -> checked(game -> game.overlay("glitter", SPARKLE)).step(1))
                .hasMessageStartingWith("The overlay \"glitter\" changed the world \"main\"");
    }

    @Test
    void aChangeToAnAddedWorldIsNamedWithItsField() {
        TestGame test = checked(game -> {
            World side = game.addWorld("side", new Schedule());
            Entity stone = side.spawn(Position.ORIGIN);
            game.paint((world, canvas) -> side.set(stone, new Position(1, 0)));
        });

        assertThatThrownBy(() -> test.step(1)).hasMessageContainingAll("changed the world \"side\"", "Position.x");
    }

    @Test
    void aFrameThatTheTestDrawsIsCheckedToo() {
        TestGame test = checked(PainterTest::addSparkle);

        assertThatThrownBy(test::lines).isInstanceOf(AssertionError.class).hasMessageContaining("addSparkle");
        assertThatThrownBy(test::image).isInstanceOf(AssertionError.class).hasMessageContaining("addSparkle");
    }

    @Test
    void aPainterMayQueryReadEventsAndUseAGeneratorOfItsOwn() {
        Rng own = new Rng(1);
        TestGame test = checked(game -> {
            EventReader<Tone> tones = game.world().reader(Tone.class);
            game.add(SystemDef.of("beep", world -> world.send(Tone.of(440, 1))));
            game.paint((world, canvas) -> {
                tones.read();
                canvas.text(
                        own.nextInt(1),
                        0,
                        "n=" + world.query(Velocity.class).entities().size(),
                        Color.WHITE);
            });
        });

        assertThat(test.step(3).lines().get(0)).startsWith("n=0");
    }

    @Test
    void theCheckLeavesTheLastFrameAsItWas() {
        TestGame test = checked(game -> game.paint(
                (world, canvas) -> canvas.text(0, 0, "t" + world.time().tick(), Color.WHITE)));
        Frame first = test.step(1).frame();

        test.step(1);

        assertThat(first.lines().get(0)).startsWith("t1");
    }

    @Test
    void aPainterThatThrowsFailsOnlyAFrameThatIsAskedFor() {
        TestGame test = checked(game -> game.paint((world, canvas) ->
                        canvas.positionOf(world.named("absent").orElseThrow())))
                .step(2);

        assertThatThrownBy(test::lines).isInstanceOf(NoSuchElementException.class);
    }

    @Test
    void withoutTheCheckAPainterIsNamedOnceAndTheTestGoesOn() {
        PrintStream original = System.err;
        ByteArrayOutputStream heard = new ByteArrayOutputStream();
        System.setErr(new PrintStream(heard, true, UTF_8));
        try {
            TestGame test = TestGame.start(PainterTest::addSparkle);

            assertThat(test.step(1).lines().get(0)).contains("*");
            assertThat(test.step(1).lines().get(0)).contains("*");
        } finally {
            System.setErr(original);
        }
        assertThat(heard.toString(UTF_8)).contains("PainterTest.addSparkle").hasLineCount(1);
    }
}
