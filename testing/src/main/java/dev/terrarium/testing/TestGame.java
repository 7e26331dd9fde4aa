package dev.terrarium.testing;

import dev.terrarium.desktop.Assets;
import dev.terrarium.desktop.audio.Mixer;
import dev.terrarium.desktop.window.ImageBuffer;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Controller;
import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.host.DivergenceException;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.host.Printable;
import dev.terrarium.engine.host.SystemCosts;
import dev.terrarium.engine.port.AssetException;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.port.Setup;
import dev.terrarium.engine.run.PainterCheck;
import dev.terrarium.engine.run.RunPlan;
import dev.terrarium.engine.run.Runner;
import dev.terrarium.save.Saves;
import dev.terrarium.save.host.DiskArchive;
import dev.terrarium.save.host.MemoryShelf;
import dev.terrarium.save.host.Recorder;
import dev.terrarium.save.host.Replay;
import dev.terrarium.save.host.Shelf;
import dev.terrarium.save.host.ShelfKeeper;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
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
    private static final int MOST_TICKS_UNCONFIRMED = 600;

    private final Game game;
    private final Recorder recorder;
    private final Runner runner;
    private final Supplier<TestGame> restarter;
    private final Optional<TestRoom.Place> place;
    private boolean drawing;
    private boolean checksAssets;

    private TestGame(Setup setup, Plugin plugin, Saves saves, Optional<Replay> replay, Shelf shelf) {
        this(setup, plugin, saves, replay, shelf, Optional.empty());
    }

    TestGame(
            Setup setup,
            Plugin plugin,
            Saves saves,
            Optional<Replay> replay,
            Shelf shelf,
            Optional<TestRoom.Place> place) {
        this.place = place;
        restarter = () -> place.map(own -> own.restart(shelf))
                .orElseGet(() -> new TestGame(setup, plugin, saves, Optional.empty(), shelf));
        game = new Game(setup.seed()).install(Assets.classPath());
        Host.of(game).files().setSetup(setup);
        ShelfKeeper.attach(game, saves, shelf);
        place.ifPresent(own -> own.giveNetwork(game));
        game.install(plugin);
        RunPlan plan = new RunPlan();
        plan.heapBytes = Runtime.getRuntime().maxMemory();
        DiskArchive archive = new DiskArchive(game, saves, true, Optional.empty(), replay);
        runner = new Runner(game, new SystemCosts(game, () -> 0), archive, plan);
        recorder = archive.recorder();
        place.ifPresent(own -> own.attach(runner, saves, recorder, shelf, this::beat));
        // Such a painter often leaves a test's own assertions true,
        // so it fails only a test that has asked for the check.
        Set<String> named = new HashSet<>();
        PainterCheck.watch(game, () -> drawing, (painter, message) -> {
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
        return start(seed, plugin, new Saves());
    }

    /** Like {@link #start(long, Plugin)}, for a game with migrations. It saves and loads with these. */
    public static TestGame start(long seed, Plugin plugin, Saves saves) {
        return new TestGame(Setup.of(seed), plugin, saves, Optional.empty(), new MemoryShelf());
    }

    /** Plays a replay to its end, and fails if it diverges. The plugin has to be set up with the options that were recorded. */
    public static TestGame replay(Path file, Plugin plugin) {
        return replay(file, plugin, new Saves());
    }

    /** Like {@link #replay(Path, Plugin)}, for a game with migrations and a replay that starts from a save. */
    public static TestGame replay(Path file, Plugin plugin, Saves saves) {
        Replay replay = Replay.read(file);
        return asserted(() -> {
            TestGame test = new TestGame(replay.setup(""), plugin, saves, Optional.of(replay), new MemoryShelf());
            while (!test.runner.hasEnded()) {
                test.runner.beat();
            }
            test.runner.endReplay();
            return test;
        });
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

    /** Only these frames are checked, so that one drawn straight from the game costs what it does in play. */
    private <T> T drawn(Supplier<T> frame) {
        drawing = true;
        try {
            return asserted(frame);
        } finally {
            drawing = false;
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
        runner.checkDeterminism();
        return this;
    }

    /**
     * Fails, now or after any later tick, if the game names an asset that is missing or corrupt: a sound that it sends, its music and loops, an
     * image or a frame of any entity, on the screen or not, and what its painters draw.
     */
    public TestGame checkAssets() {
        checksAssets = true;
        Host.of(game).sound().setAudio(new Mixer(Host.of(game).files()::assetBytes, 0, () -> {}));
        loadingAssets(() -> {});
        return this;
    }

    private void loadingAssets(Runnable before) {
        try {
            before.run();
            Host.of(game).files().loadNamedImages();
            // Before the first tick the start-up systems have not made what the painters expect.
            if (world().time().tick() > 0) {
                drawn(() -> Host.of(game).drawing().draw(Moment.still(frameNumber())));
            }
        } catch (AssetException failure) {
            throw new AssertionFailedError(
                    Printable.of("At tick " + world().time().tick() + ": " + failure.getMessage()), failure);
        }
    }

    /** Seats so many players, from the next tick on. Throws if the game is not for that many. */
    public TestGame players(int count) {
        Host.of(game).local().seat(count);
        return this;
    }

    /**
     * One of this machine's players, counted from 0, whose actions it can work whatever they are bound to.
     *
     * <pre>{@code
     * game.player(1).tilt(TURN, -1).hold(FIRE);
     * }</pre>
     */
    public Controller player(int number) {
        return game.local().controller(number);
    }

    /** Sends an order with the next tick's input. */
    public TestGame send(Order order) {
        game.local().send(order);
        return this;
    }

    /** Hands every seat to the game's bot, as {@code --bot} does. */
    public TestGame startBot(long seed) {
        Host.of(game).local().startBot(seed);
        return this;
    }

    /** Sets what {@link dev.terrarium.engine.Local#tickLoad} says from now on, from 0 to 1, to play a machine that is too slow. */
    public TestGame tickLoad(float share) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("A tick load is from 0 to 1, not " + share + ".");
        }
        Host.of(game).local().setTickLoad(share);
        return this;
    }

    /** From now on the latest so many ticks, up to 600, are unconfirmed, and {@link #rollBack} can take them back. */
    public TestGame allowRollback(int ticks) {
        if (ticks < 0 || ticks > MOST_TICKS_UNCONFIRMED) {
            throw new IllegalArgumentException(
                    "From 0 to " + MOST_TICKS_UNCONFIRMED + " ticks can be left unconfirmed, not " + ticks + ".");
        }
        runner.rollback().keep(ticks);
        return this;
    }

    /** Restores the whole simulation to so many ticks ago, and runs them again with the same input. A sound game ends where it was, and is not heard twice. */
    public TestGame rollBack(int ticks) {
        if (ticks > runner.rollback().ticksKept()) {
            throw new IllegalArgumentException(
                    "Cannot roll back " + ticks + " ticks: " + runner.rollback().ticksKept()
                            + " are kept. Only ticks since allowRollback, and since the last load, can be taken back.");
        }
        asserting(() -> runner.rollback().runAgain(ticks, input -> input));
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

    /**
     * Clicks the widget of the game's UI that has this label, and steps twice: for the click to act, and for what it opens to show. It fails if
     * there is none, or if a dialog covers it. A field or a slider gets the focus.
     */
    public TestGame click(String label) {
        if (!Host.of(game).local().desk().click(label)) {
            throw new AssertionFailedError(
                    Printable.of("No widget has the label \"" + label + "\". These can be clicked: "
                            + Host.of(game).local().desk().labels() + "."));
        }
        return step(2);
    }

    /** Runs ticks. It stops early if the game is over, and a game that is paused lets them go by. In a {@link TestRoom} the time passes for every game. */
    public TestGame step(int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("Cannot step " + ticks + " ticks.");
        }
        for (int i = 0; i < ticks && !game.isOver(); i++) {
            place.ifPresentOrElse(TestRoom.Place::stepRoom, this::beat);
        }
        return this;
    }

    private void beat() {
        if (checksAssets) {
            loadingAssets(() -> asserted(runner::beat));
        } else {
            asserted(runner::beat);
        }
    }

    /** Runs ticks until the condition holds for the main world, and fails if it does not within so many. */
    public TestGame stepUntil(Predicate<World> condition, int mostTicks) {
        for (int ticks = 0; !condition.test(world()); ticks++) {
            if (ticks >= mostTicks || game.isOver()) {
                throw new AssertionFailedError((game.isOver() ? "The game ended after " : "Gave up after ") + ticks
                        + " ticks, and the condition does not hold."
                        + (Host.of(game).local().isPaused() ? " The local side has paused the game." : "")
                        + " The frame is:\n" + String.join("\n", lines()));
            }
            step(1);
        }
        return this;
    }

    /** Goes back so many ticks, up to 15 seconds, as the inspector does. It cannot repeat a test's direct changes to the world. */
    public TestGame rewind(int ticks) {
        if (ticks < 0 || ticks > runner.inspection().ticksKept()) {
            throw new IllegalArgumentException(
                    "Cannot rewind " + ticks + " ticks: " + runner.inspection().ticksKept() + " are kept.");
        }
        runner.inspection().rewind(ticks);
        return this;
    }

    /** Sends {@link dev.terrarium.engine.Leaving}, as a closed window or a hidden page does. The game can go on. One that quits gets it by itself. */
    public TestGame leave() {
        asserting(runner::leave);
        return this;
    }

    /** Starts a new game with the same plugin, seed and saves, which finds this one's kept resources and slots. It does not {@link #leave} first. */
    public TestGame restart() {
        Host.of(game).files().flushKept();
        return restarter.get();
    }

    /** Writes a replay of the input so far. A test that has changed the world directly cannot be replayed. */
    public TestGame saveReplay(Path file) {
        runner.inspection().commit();
        runner.atConfirmed(() -> recorder.writeTo(file, false));
        return this;
    }

    private long frameNumber() {
        return Math.max(1, world().time().tick());
    }

    /** The frame's cells, with their colours. It is valid until the next frame is drawn. */
    public Frame frame() {
        return drawn(() -> game.draw(frameNumber()));
    }

    /** The frame as a terminal shows it, a string for each row. */
    public List<String> lines() {
        return frame().lines();
    }

    /** The frame as a window shows it. */
    public BufferedImage image() {
        return drawn(() -> ImageBuffer.picture(Host.of(game).drawing(), Moment.still(frameNumber())));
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
