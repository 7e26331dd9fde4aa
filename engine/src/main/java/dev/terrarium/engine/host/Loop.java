package dev.terrarium.engine.host;

import dev.terrarium.engine.Game;

/**
 * Runs a game at its fixed tick rate and draws it at a frame rate. A frame runs the ticks that have fallen due, which
 * may be none or several, so the frame rate never changes the simulation.
 */
public final class Loop {
    /** After a stall, a frame makes up at most this fraction of a second. The rest of the time is let go. */
    private static final int CATCH_UP_DIVISOR = 4;

    private final Game game;
    private final Clock clock;
    private final Rate frames;
    private final Rate ticks;
    private final FrameStats stats;
    private long framesDrawn;

    public Loop(Game game, Clock clock, int framesPerSecond) {
        if (framesPerSecond < 1) {
            throw new IllegalArgumentException("A loop draws at least 1 frame a second, not " + framesPerSecond + ".");
        }
        this.game = game;
        this.clock = clock;
        this.frames = new Rate(framesPerSecond);
        this.ticks = new Rate(game.ticksPerSecond());
        this.stats = new FrameStats(frames.timeOf(1));
    }

    public FrameStats stats() {
        return stats;
    }

    /** The number of the latest frame. With no display each tick counts as one. */
    public long frameNumber() {
        return framesDrawn;
    }

    /** Runs in real time until the game is over, the display is closed, or {@code tickLimit} ticks have run. */
    public void run(Display display, long tickLimit) {
        long mostPerFrame = Math.max(ticks.perSecond() / CATCH_UP_DIVISOR, ticks.perSecond() / frames.perSecond() + 2);
        // Time starts a frame back, so that the first frame is due at once.
        long origin = clock.now() - frames.timeOf(1);
        long ticksAccounted = 0;
        long remaining = tickLimit;
        while (remaining > 0 && !game.isOver() && display.poll(game::press)) {
            long start = clock.now();
            long due = ticks.countAt(start - origin);
            for (long i = Math.min(due - ticksAccounted, mostPerFrame); i > 0 && remaining > 0 && !game.isOver(); i--) {
                game.tick();
                remaining--;
            }
            ticksAccounted = due;
            // Before the first tick the start-up systems have not made what the painters expect.
            if (game.world().time().tick() > 0) {
                display.show(game.draw(++framesDrawn));
                stats.record(start, clock.now());
            }
            clock.waitUntil(origin + frames.timeOf(frames.countAt(start - origin) + 1));
        }
    }

    /** Runs as fast as it can, drawing nothing, until the game is over or {@code tickLimit} ticks have run. */
    public void runHeadless(long tickLimit) {
        for (long done = 0; done < tickLimit && !game.isOver(); done++) {
            long start = clock.now();
            game.tick();
            framesDrawn++;
            stats.record(start, clock.now());
        }
    }
}
