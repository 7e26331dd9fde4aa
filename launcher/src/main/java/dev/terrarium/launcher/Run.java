package dev.terrarium.launcher;

import dev.terrarium.desktop.Assets;
import dev.terrarium.desktop.audio.Speaker;
import dev.terrarium.desktop.window.WindowDisplay;
import dev.terrarium.ecs.Profile;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.Loop;
import dev.terrarium.terminal.TerminalDisplay;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** One run of a game, as the flags ask for it: from opening the display to the last report. */
final class Run {
    /** How long a process that is told to end waits for the game to stop and report. */
    private static final long SHUTDOWN_PATIENCE_MILLIS = 1500;

    private final String name;
    private final Flags flags;
    private final Game game;
    private final Optional<Profile> profile;
    private final CountDownLatch finished = new CountDownLatch(1);

    Run(String name, Flags flags) {
        this.name = name;
        this.flags = flags;
        this.game = new Game(flags.seed()).install(Assets.classPath());
        this.profile = flags.stats() ? Optional.of(StatsReport.newProfile()) : Optional.empty();
    }

    /** {@code setUp} gets the game, and the display's size if it has one. */
    @SuppressWarnings("try") // The speaker is only there to be closed.
    void play(BiConsumer<Game, Optional<Size>> setUp) {
        game.schedule().threads(flags.threads());
        profile.ifPresent(game.schedule()::profile);
        try (Speaker speaker = new Speaker(game, flags.volume())) {
            report(flags.headless() ? playHeadless(setUp) : playOnDisplay(setUp));
        } finally {
            finished.countDown();
        }
    }

    private Loop playHeadless(BiConsumer<Game, Optional<Size>> setUp) {
        setUp.accept(game, Optional.empty());
        Loop loop = stoppableLoop();
        loop.runHeadless(flags.tickLimit());
        return loop;
    }

    private Loop playOnDisplay(BiConsumer<Game, Optional<Size>> setUp) {
        try (Display display = flags.display().equals("window") ? WindowDisplay.open(name) : TerminalDisplay.open()) {
            setUp.accept(game, display.size());
            Loop loop = stoppableLoop();
            loop.run(display, flags.tickLimit());
            return loop;
        }
    }

    /** A loop that a signal stops in good order, so that what was asked for on exit is not lost. */
    private Loop stoppableLoop() {
        Loop loop = new Loop(
                game,
                new SystemClock(),
                flags.framesPerSecond().orElse(Math.min(game.ticksPerSecond(), Flags.MOST_FRAMES_PER_SECOND)));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(loop), "terrarium-stop"));
        return loop;
    }

    private void stop(Loop loop) {
        loop.stop();
        try {
            finished.await(SHUTDOWN_PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void report(Loop loop) {
        // The closing line comes last, so that it is printed only by a run that has wholly succeeded.
        flags.screenshot().ifPresent(file -> Screenshot.write(game, loop.lastMoment(), file));
        profile.ifPresent(systems -> System.out.print(StatsReport.of(loop.stats(), systems)));
        if (flags.hasTickLimit()) {
            System.out.printf(
                    Locale.ROOT,
                    "tick=%d entities=%d hash=%016x%n",
                    game.world().time().tick(),
                    game.world().entityCount(),
                    game.hash());
        }
    }
}
