package dev.terrarium.launcher;

import dev.terrarium.engine.flags.Start;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.GpuProvider;
import dev.terrarium.engine.run.Loop;
import dev.terrarium.engine.run.Runner;
import dev.terrarium.launcher.watch.Watcher;
import dev.terrarium.save.host.FolderShelf;
import dev.terrarium.save.host.MemoryShelf;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** One run of a game, as the flags ask for it: from opening the display to the last report. */
final class Run {
    /** How long a process that is told to end waits for the game to stop and its display to close, and then for its save and reports. */
    private static final long STOPPING_MILLIS = 3000;

    private static final long WRITING_MILLIS = 60_000;

    private final Program program;
    private final LaunchFlags flags;
    private final Console console;
    private final Optional<Watcher> watcher;
    private final Optional<Origin> origin;
    private final OnlineRun online;
    private final Optional<Start> start;
    private final long seed;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final CountDownLatch finished = new CountDownLatch(1);
    private Optional<Sitting> sitting = Optional.empty();
    private volatile Optional<Loop> loop = Optional.empty();
    private volatile boolean stopping;

    Run(Program program, Console console) {
        this.program = program;
        this.flags = program.flags();
        this.console = console;
        this.watcher = flags.watches() ? Optional.of(WatchedRun.findWatcher()) : Optional.empty();
        this.origin = Origin.of(flags.state, program.name());
        this.online = new OnlineRun(program.name(), flags, console);
        this.start = origin.map(Origin::start).or(online::start);
        this.seed = flags.standard.seed(start);
    }

    void play(Displays displays, String[] args) {
        displays.chooseRenderer(flags.standard);
        try {
            if (flags.standard.headless()) {
                begin(setUp(program, Optional.empty(), false));
                newLoop(Optional.empty()).runHeadless(online.beatLimit());
            } else {
                playOnDisplay(displays, args);
            }
            stopped.countDown();
            report(sitting.orElseThrow(), displays.gpuInUse());
        } finally {
            sitting.ifPresent(Sitting::close);
            stopped.countDown();
            finished.countDown();
        }
    }

    private void playOnDisplay(Displays displays, String[] args) {
        try (Display display = displays.open(flags.standard, program.name(), console::complain)) {
            if (watcher.isPresent()) {
                watcher.get().watch(new WatchedRun(this, display, args), display);
            } else {
                begin(setUp(program, Optional.of(display), false));
                play(display);
            }
        }
    }

    /** The session of the game, once that has begun. */
    Optional<Session> session() {
        return sitting.map(Sitting::session);
    }

    Sitting setUp(Program build, Optional<Display> display, boolean isTrial) {
        boolean isPlayed = display.isPresent() && flags.state.replay().isEmpty() && !isTrial;
        return new Sitting(
                build,
                build.options().settle(build.name(), seed, start, display.flatMap(Display::size)),
                isPlayed ? FolderShelf.of(build.name()) : new MemoryShelf(),
                !isTrial);
    }

    /** From the first call on, a signal stops the game in good order, so that what was asked for on exit is not lost. */
    Runner begin(Sitting next) {
        sitting.ifPresent(last -> {
            last.session().abandon();
            last.close();
        });
        Runner runner = next.begin(origin, online, sitting.isPresent());
        if (sitting.isEmpty()) {
            Runtime.getRuntime().addShutdownHook(new Thread(this::stop, "terrarium-stop"));
        }
        sitting = Optional.of(next);
        return runner;
    }

    void play(Display display) {
        newLoop(Optional.of(display)).run(display, online.beatLimit());
    }

    private Loop newLoop(Optional<Display> display) {
        Loop next = sitting.orElseThrow().newLoop(display);
        loop = Optional.of(next);
        if (stopping) {
            next.stop();
        }
        return next;
    }

    boolean isStopping() {
        return stopping;
    }

    private void stop() {
        stopping = true;
        loop.ifPresent(Loop::stop);
        try {
            if (stopped.await(STOPPING_MILLIS, TimeUnit.MILLISECONDS)) {
                finished.await(WRITING_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void report(Sitting last, Optional<GpuProvider> gpu) {
        // The closing line comes last, so that it is printed only by a run that has wholly succeeded.
        try {
            last.session().leave().forEach(console::complain);
        } catch (RuntimeException failure) {
            // A watched game may have been left because it is broken, and its files are still wanted.
            if (!flags.watches()) {
                throw failure;
            }
            console.trace(failure);
        }
        last.session().finish();
        last.session().warning().ifPresent(console::complain);
        online.report(last.client);
        if (flags.watches()) {
            flags.state
                    .record()
                    .ifPresent(file -> console.complain(file
                            + " holds the game since its last reload. What came before was played by other code."));
        }
        if (flags.standard.hasRandomSeed() && start.isEmpty()) {
            console.complain("--seed " + seed + " gives this game again.");
        }
        flags.screenshot()
                .ifPresent(
                        file -> Screenshot.write(last.game, loop.orElseThrow().lastMoment(), gpu, file));
        if (flags.stats()) {
            console.print(StatsReport.of(loop.orElseThrow().stats(), last.costs.entries()));
        }
        if (flags.printsClosingLine()) {
            console.print(Loop.closingLine(last.game) + System.lineSeparator());
        }
    }
}
