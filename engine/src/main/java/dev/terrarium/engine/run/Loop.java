package dev.terrarium.engine.run;

import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.FrameStats;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import java.util.function.BooleanSupplier;

/**
 * Runs a game at its fixed tick rate and draws it at a frame rate. A frame runs the ticks that have fallen due, which
 * may be none or several, so the frame rate never changes the simulation.
 */
@SuppressWarnings("exports") // It is exported only to modules that see the same packages.
public final class Loop {
    /** After a stall, a frame makes up at most this fraction of a second. The rest of the time is let go. */
    private static final int CATCH_UP_DIVISOR = 4;

    private final Game game;
    private final Runner runner;
    private final DrawPort drawing;
    private final Clock clock;
    private final Rate frames;
    private final Rate ticks;
    private final FrameStats stats;
    private final RateMeter frameRate = new RateMeter();
    private final RateMeter tickRate = new RateMeter();
    private final RateMeter busyNanos = new RateMeter();
    private long framesDrawn;
    private volatile boolean stopped;

    public Loop(Runner runner, Clock clock, int framesPerSecond) {
        if (framesPerSecond < 1) {
            throw new IllegalArgumentException("A loop draws at least 1 frame a second, not " + framesPerSecond + ".");
        }
        this.runner = runner;
        this.game = runner.game();
        this.drawing = Host.of(game).drawing();
        this.clock = clock;
        this.frames = new Rate(framesPerSecond);
        this.ticks = new Rate(game.ticksPerSecond());
        this.stats = new FrameStats(frames.timeOf(1));
        runner.inspection().watch(stats);
    }

    public FrameStats stats() {
        return stats;
    }

    /** The latest frame, as of its last tick. With no display each tick counts as a frame. */
    public Moment lastMoment() {
        return new Moment(Math.max(1, framesDrawn), 1, frameRate.rate(), tickRate.rate());
    }

    /** Ends the run after the frame that is under way. Any thread may call it. */
    public void stop() {
        stopped = true;
    }

    /** Runs in real time until the game is over, the display is closed, or {@code tickLimit} ticks have run. */
    public void run(Display display, long tickLimit) {
        RealTime run = new RealTime(display, tickLimit);
        while (run.frame()) {
            clock.waitUntil(run.nextFrame);
        }
    }

    /** For a host that calls for each frame itself. The result runs one, and says whether there may be another. */
    public BooleanSupplier begin(Display display, long tickLimit) {
        return new RealTime(display, tickLimit)::frame;
    }

    private final class RealTime {
        private final Display display;
        private final long tickLimit;
        private final long mostPerFrame =
                Math.max(ticks.perSecond() / CATCH_UP_DIVISOR, ticks.perSecond() / frames.perSecond() + 2);

        // Time starts a frame back, so that the first frame is due at once.
        private final long origin = clock.now() - frames.timeOf(1);

        // When every frame falls on a tick there is nothing to draw between, and blending would only add delay.
        private final boolean inStep = ticks.perSecond() % frames.perSecond() == 0;

        private long ticksAccounted;
        private long ticksRun;
        private long nanosInBeats;
        private long nextFrame;
        private long lastStart = origin;
        /** What keeping pace with a room has added to the time. */
        private long skew;

        RealTime(Display display, long tickLimit) {
            this.display = display;
            this.tickLimit = tickLimit;
            display.attach(drawing, Host.of(game).devices());
        }

        boolean frame() {
            if (ticksRun >= tickLimit || stopped || !goesOn() || !display.poll()) {
                return false;
            }
            long start = clock.now();
            skew += (long) ((start - lastStart) * (runner.pace() - 1));
            lastStart = start;
            long elapsed = start - origin + skew;
            boolean blends = !inStep || skew != 0;
            long due = ticks.countAt(elapsed);
            for (long left = Math.min(due - ticksAccounted, mostPerFrame);
                    left > 0 && ticksRun < tickLimit && goesOn();
                    left--) {
                if (blends && left == 1) {
                    drawing.rememberPositions();
                }
                if (runner.beat()) {
                    ticksRun++;
                }
            }
            ticksAccounted = due;
            long beaten = clock.now();
            nanosInBeats += beaten - start;
            busyNanos.update(beaten, nanosInBeats);
            Host.of(game).local().setTickLoad(busyNanos.rate() / 1e9f);
            // Before the first tick the start-up systems have not made what the painters expect.
            // A room shows its lobby then.
            if (game.world().time().tick() > 0 || runner.isOnline() || runner.isHeld()) {
                frameRate.update(start, ++framesDrawn);
                tickRate.update(start, ticksRun);
                display.show(new Moment(
                        framesDrawn, blends ? ticks.fractionAt(elapsed) : 1, frameRate.rate(), tickRate.rate()));
                stats.record(start, clock.now());
            }
            nextFrame = origin + frames.timeOf(frames.countAt(start - origin) + 1);
            return true;
        }
    }

    /** What a run prints as it ends, for comparing it with another. */
    public static String closingLine(Game game) {
        String hash = Long.toHexString(game.hash());
        return "tick=" + game.world().time().tick() + " entities="
                + game.world().entityCount() + " hash=" + "0".repeat(16 - hash.length()) + hash;
    }

    /** Runs as fast as it can, or as a room lets it, drawing nothing, until the game is over or {@code tickLimit} ticks have run. */
    public void runHeadless(long tickLimit) {
        long due = clock.now();
        for (long done = 0; done < tickLimit && !stopped && goesOn(); done++) {
            long start = clock.now();
            runner.beat();
            framesDrawn++;
            stats.record(start, clock.now());
            if (runner.isOnline()) {
                due = Math.max(
                        due + (long) (ticks.timeOf(1) / runner.pace()),
                        start - ticks.timeOf(ticks.perSecond()) / CATCH_UP_DIVISOR);
                clock.waitUntil(due);
            }
        }
    }

    private boolean goesOn() {
        return !runner.hasEnded();
    }
}
