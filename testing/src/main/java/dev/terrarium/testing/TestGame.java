package dev.terrarium.testing;

import dev.terrarium.desktop.Assets;
import dev.terrarium.desktop.window.ImageBuffer;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.host.DeterminismCheck;
import dev.terrarium.engine.host.DivergenceException;
import dev.terrarium.engine.host.PainterCheck;
import dev.terrarium.engine.host.Printable;
import dev.terrarium.engine.host.SystemCosts;
import dev.terrarium.engine.host.Ticker;
import dev.terrarium.engine.inspect.Inspection;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.port.Setup;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.save.Saves;
import dev.terrarium.save.host.FileRequests;
import dev.terrarium.save.host.Recorder;
import dev.terrarium.save.host.Replay;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.opentest4j.AssertionFailedError;

/**
 * A game that a test plays, with no display and no clock. Input goes to the next tick, and {@link #step} runs ticks. A failed
 * assertion throws an {@link AssertionError} that JUnit and IDEs show as a comparison.
 *
 * <pre>{@code
 * TestGame game = TestGame.start(new Stroll());
 * game.tap(Key.RIGHT).step(1).assertFrame("""
 *     +---+
 *     | @ |
 *     +---+
 *     """);
 * }</pre>
 */
public final class TestGame {
    private final Game game;
    private final Recorder recorder;
    private final Inspection inspection;
    private final Ticker outermost;
    private Ticker ticker;

    private TestGame(Setup setup, Plugin plugin) {
        game = new Game(setup.seed()).install(Assets.classPath());
        game.hosted().setSetup(setup);
        game.install(plugin);
        ticker = Ticker.of(game);
        inspection = new Inspection(
                game, new SystemCosts(game, () -> 0), Runtime.getRuntime().maxMemory(), false);
        recorder = new Recorder(game, new Saves(), inspection.remembering(input -> ticker.tick(input)), true);
        outermost = inspection.controlling(new FileRequests(game, new Saves(), recorder));
        // Such a painter often leaves a test's own assertions true, so it fails only a test that has asked for the
        // check.
        Set<String> named = new HashSet<>();
        PainterCheck.watch(game, (painter, message) -> {
            if (named.add(painter)) {
                System.err.println("TestGame: " + Printable.of(message));
            }
        });
    }

    /** Starts a game with the seed 0, as a launcher does. */
    public static TestGame start(Plugin plugin) {
        return start(0, plugin);
    }

    /** Starts a game with a seed. */
    public static TestGame start(long seed, Plugin plugin) {
        return new TestGame(Setup.of(seed), plugin);
    }

    /** Plays a replay to its end, and fails if it diverges. The plugin has to be set up with the options that were recorded. */
    public static TestGame replay(Path file, Plugin plugin) {
        return replay(file, plugin, new Saves());
    }

    /** Like {@link #replay(Path, Plugin)}, for a game with migrations and a replay that starts from a save. */
    public static TestGame replay(Path file, Plugin plugin, Saves saves) {
        Replay replay = Replay.read(file);
        TestGame test = new TestGame(replay.setup(""), plugin);
        asserting(() -> {
            Ticker replayer = replay.play(test.game, saves, test.recorder);
            while (!replayer.hasEnded()) {
                replayer.tick(TickInput.NONE);
            }
        });
        return test;
    }

    private static void asserting(Runnable ticks) {
        asserted(() -> {
            ticks.run();
            return true;
        });
    }

    private static <T> T asserted(Supplier<T> action) {
        try {
            return action.get();
        } catch (DivergenceException divergence) {
            throw new AssertionFailedError(Printable.of(String.valueOf(divergence.getMessage())));
        }
    }

    /** The game itself. */
    public Game game() {
        return game;
    }

    /** The main world. */
    public World world() {
        return game.world();
    }

    /**
     * Runs every later tick twice, and fails at the first system whose two results differ. It also runs the painters and
     * overlays after each tick, and fails at one that changes a world. Without this, such a painter is only named on standard error.
     */
    public TestGame checkDeterminism() {
        ticker = new DeterminismCheck(game);
        return this;
    }

    /** Presses and releases keys, all before the next tick. */
    public TestGame tap(Key... keys) {
        for (Key key : keys) {
            hold(key).release(key);
        }
        return this;
    }

    /** Presses a key, which stays down until it is released. */
    public TestGame hold(Key key) {
        game.press(KeyPress.of(key));
        return this;
    }

    /** Lets a key go. */
    public TestGame release(Key key) {
        game.release(key);
        return this;
    }

    /** Taps each character's key, and runs a tick after each. */
    public TestGame type(String text) {
        text.codePoints()
                .forEach(code -> tap(code == '\n' ? Key.ENTER : new Key(code)).step(1));
        return this;
    }

    /** Moves the pointer to a place on the screen, and taps its left button. */
    public TestGame click(float x, float y) {
        game.movePointer(new Position(x, y));
        return tap(Key.MOUSE_LEFT);
    }

    /** Runs ticks. It stops early if the game is over, and an inspector that has paused the game lets them go by. */
    public TestGame step(int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("Cannot step " + ticks + " ticks.");
        }
        for (int i = 0; i < ticks && !game.isOver(); i++) {
            if (outermost.takesBeat()) {
                asserting(() -> outermost.tick(game.hosted().takeInput()));
            }
        }
        return this;
    }

    /** Runs ticks until the condition holds for the main world, and fails if it does not within so many. */
    public TestGame stepUntil(Predicate<World> condition, int mostTicks) {
        for (int ticks = 0; !condition.test(world()); ticks++) {
            if (ticks >= mostTicks || game.isOver()) {
                throw new AssertionFailedError((game.isOver() ? "The game ended after " : "Gave up after ") + ticks
                        + " ticks, and the condition does not hold. The frame is:\n" + String.join("\n", lines()));
            }
            step(1);
        }
        return this;
    }

    /** Goes back so many ticks, up to 15 seconds, as the inspector does. It cannot repeat a test's direct changes to the world. */
    public TestGame rewind(int ticks) {
        if (ticks < 0 || ticks > inspection.ticksKept()) {
            throw new IllegalArgumentException(
                    "Cannot rewind " + ticks + " ticks: " + inspection.ticksKept() + " are kept.");
        }
        inspection.rewind(ticks);
        return this;
    }

    /** Writes a replay of the input so far. A test that has changed the world directly cannot be replayed. */
    public TestGame saveReplay(Path file) {
        inspection.commit();
        recorder.writeTo(file, false);
        return this;
    }

    private long frameNumber() {
        return Math.max(1, world().time().tick());
    }

    /** The frame's cells, with their colours. It is valid until the next frame is drawn. */
    public Frame frame() {
        return asserted(() -> game.draw(frameNumber()));
    }

    /** The frame as a terminal shows it, a string for each row. */
    public List<String> lines() {
        return frame().lines();
    }

    /** The frame as a window shows it. */
    public BufferedImage image() {
        return asserted(() -> ImageBuffer.picture(game.hosted(), Moment.still(frameNumber())));
    }

    /** Fails unless the frame is this text. Spaces at the ends of lines, and blank lines at the end, do not count. */
    public TestGame assertFrame(String expected) {
        TextDiff.require(expected.lines().toList(), lines());
        return this;
    }

    /** Fails unless the frame has exactly the pixels of a PNG file. It then writes the frame, and the difference, beside that file. */
    public TestGame assertImage(Path expected) {
        ImageDiff.require(expected, image());
        return this;
    }
}
