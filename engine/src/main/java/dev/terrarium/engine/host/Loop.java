package dev.terrarium.engine.host;

import dev.terrarium.engine.Game;
import dev.terrarium.engine.port.Moment;

/**
 * Runs a game at its fixed tick rate and draws it at a frame rate. A frame runs the ticks that have fallen due, which
 * may be none or several, so the frame rate never changes the simulation.
 */
public final class Loop {
    /** After a stall, a frame makes up at most this fraction of a second. The rest of the time is let go. */
    private static final int CATCH_UP_DIVISOR = 4;

    private final Game game;
    private final Ticker ticker;
    private final Clock clock;
    private final Rate frames;
    private final Rate ticks;
    private final FrameStats stats;
    private final RateMeter frameRate = new RateMeter();
    private final RateMeter tickRate = new RateMeter();
    private long framesDrawn;
    private volatile boolean stopped;

    public Loop(Game game, Ticker ticker, Clock clock, int framesPerSecond) {
        if (framesPerSecond < 1) {
            throw new IllegalArgumentException("A loop draws at least 1 frame a second, not " + framesPerSecond + ".");
        }
        this.game = game;
        this.ticker = ticker;
        this.clock = clock;
        this.frames = new Rate(framesPerSecond);
        this.ticks = new Rate(game.ticksPerSecond());
        this.stats = new FrameStats(frames.timeOf(1));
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
        long mostPerFrame = Math.max(ticks.perSecond() / CATCH_UP_DIVISOR, ticks.perSecond() / frames.perSecond() + 2);
        // Time starts a frame back, so that the first frame is due at once.
        long origin = clock.now() - frames.timeOf(1);
        long ticksAccounted = 0;
        long ticksRun = 0;
        // When every frame falls on a tick there is nothing to draw between, and blending would only add delay.
        boolean blends = ticks.perSecond() % frames.perSecond() != 0;
        display.attach(game);
        while (ticksRun < tickLimit && !stopped && goesOn() && display.poll()) {
            long start = clock.now();
            long due = ticks.countAt(start - origin);
            for (long left = Math.min(due - ticksAccounted, mostPerFrame);
                    left > 0 && ticksRun < tickLimit && goesOn();
                    left--) {
                if (blends && left == 1) {
                    game.hosted().rememberPositions();
                }
                if (ticker.takesBeat()) {
                    tick();
                    ticksRun++;
                }
            }
            ticksAccounted = due;
            // Before the first tick the start-up systems have not made what the painters expect.
            if (game.world().time().tick() > 0) {
                frameRate.update(start, ++framesDrawn);
                tickRate.update(start, ticksRun);
                display.show(new Moment(
                        framesDrawn, blends ? ticks.fractionAt(start - origin) : 1, frameRate.rate(), tickRate.rate()));
                stats.record(start, clock.now());
            }
            clock.waitUntil(origin + frames.timeOf(frames.countAt(start - origin) + 1));
        }
    }

    /** Runs as fast as it can, drawing nothing, until the game is over or {@code tickLimit} ticks have run. */
    public void runHeadless(long tickLimit) {
        for (long done = 0; done < tickLimit && !stopped && goesOn(); done++) {
            long start = clock.now();
            tick();
            framesDrawn++;
            stats.record(start, clock.now());
        }
    }

    private boolean goesOn() {
        return !game.isOver() && !ticker.hasEnded();
    }

    private void tick() {
        ticker.tick(game.hosted().takeInput());
    }
}
