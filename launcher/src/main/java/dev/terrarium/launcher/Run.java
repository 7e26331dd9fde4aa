package dev.terrarium.launcher;

import dev.terrarium.desktop.Assets;
import dev.terrarium.desktop.audio.Speaker;
import dev.terrarium.desktop.window.WindowDisplay;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.Loop;
import dev.terrarium.engine.host.SystemClock;
import dev.terrarium.engine.host.SystemCosts;
import dev.terrarium.engine.inspect.Inspection;
import dev.terrarium.engine.port.Setup;
import dev.terrarium.save.Saves;
import dev.terrarium.terminal.TerminalDisplay;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** One run of a game, as the flags ask for it: from opening the display to the last report. */
final class Run {
    /** How long a process that is told to end waits for the game to stop, and then for its save and reports. */
    private static final long STOPPING_MILLIS = 1500;

    private static final long WRITING_MILLIS = 60_000;

    private final String name;
    private final Flags flags;
    private final GameOptions options;
    private final Saves saves;
    private final Console console;
    private final Optional<Origin> origin;
    private final long seed;
    private final Game game;
    private final SystemCosts costs;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final CountDownLatch finished = new CountDownLatch(1);
    private Optional<Session> session = Optional.empty();

    Run(String name, Flags flags, GameOptions options, Saves saves, Console console) {
        this.name = name;
        this.flags = flags;
        this.options = options;
        this.saves = saves;
        this.console = console;
        this.origin = Origin.of(flags.state(), name);
        this.seed = flags.seed(origin);
        this.game = new Game(seed).install(Assets.classPath());
        this.costs = StatsReport.costsOf(game);
    }

    @SuppressWarnings("try") // The speaker is only there to be closed.
    void play(Plugin plugin) {
        // Before the set-up, so that what the game asks of a schedule that it has been given, or has added, stands.
        flags.threads()
                .ifPresent(count -> game.hosted().forEverySchedule((world, schedule) -> schedule.threads(count)));
        if (flags.stats()) {
            costs.begin();
        }
        try (Speaker speaker = new Speaker(game, flags.volume())) {
            Loop loop = flags.headless() ? playHeadless(plugin) : playOnDisplay(plugin);
            stopped.countDown();
            report(loop);
        } finally {
            stopped.countDown();
            finished.countDown();
        }
    }

    /** Where the replay of a crash is; empty if the game had not begun. */
    Optional<String> afterCrash() {
        return session.map(begun -> begun.afterCrash(name));
    }

    private Loop playHeadless(Plugin plugin) {
        Loop loop = setUp(plugin, Optional.empty());
        loop.runHeadless(flags.tickLimit());
        return loop;
    }

    private Loop playOnDisplay(Plugin plugin) {
        try (Display display = flags.display().equals("window") ? WindowDisplay.open(name) : TerminalDisplay.open()) {
            Loop loop = setUp(plugin, display.size());
            loop.run(display, flags.tickLimit());
            return loop;
        }
    }

    /** Returns a loop that a signal stops in good order, so that what was asked for on exit is not lost. */
    private Loop setUp(Plugin plugin, Optional<Size> displaySize) {
        game.hosted().setSetup(new Setup(name, seed, options.settle(origin, displaySize), options.files.contents));
        game.install(plugin);
        Inspection inspection = new Inspection(
                game,
                costs,
                flags.headless() ? 0 : Runtime.getRuntime().maxMemory(),
                flags.state().replay().isPresent());
        session = Optional.of(new Session(game, flags.state(), saves, origin, inspection));
        Loop loop = new Loop(
                game,
                session.get().ticker(),
                new SystemClock(),
                flags.framesPerSecond().orElse(Math.min(game.ticksPerSecond(), Flags.MOST_FRAMES_PER_SECOND)));
        inspection.watch(loop.stats());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(loop), "terrarium-stop"));
        return loop;
    }

    private void stop(Loop loop) {
        loop.stop();
        try {
            if (stopped.await(STOPPING_MILLIS, TimeUnit.MILLISECONDS)) {
                finished.await(WRITING_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void report(Loop loop) {
        // The closing line comes last, so that it is printed only by a run that has wholly succeeded.
        session.orElseThrow().finish();
        session.flatMap(Session::warning).ifPresent(console::complain);
        flags.screenshot().ifPresent(file -> Screenshot.write(game, loop.lastMoment(), file));
        if (flags.stats()) {
            console.print(StatsReport.of(loop.stats(), costs.entries()));
        }
        if (flags.printsClosingLine()) {
            console.print(Loop.closingLine(game) + System.lineSeparator());
        }
    }
}
