package dev.terrarium.ecs;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.spi.Shapes;

/** A world's simulated time, which a {@link Schedule} advances as each run begins. */
public final class Time {
    static final Time START = new Time(0, 0, 0, 0);

    private final long tick;
    private final double step;
    private final float dt;
    // Seconds are counted from the last change of step, so that rounding errors do not add up.
    private final long stepSinceTick;
    private final double stepSinceSeconds;

    private Time(long tick, double step, long stepSinceTick, double stepSinceSeconds) {
        this.tick = tick;
        this.step = step;
        this.dt = (float) step;
        this.stepSinceTick = stepSinceTick;
        this.stepSinceSeconds = stepSinceSeconds;
    }

    /** The time after so many ticks of one length, for calling a system's method directly. */
    public static Time of(long tick, double secondsPerTick) {
        return new Time(tick, secondsPerTick, 0, 0);
    }

    /** The number of this tick: 0 before the first, and 1 during and after it. */
    public long tick() {
        return tick;
    }

    /** The length of this tick, in seconds. */
    public float dt() {
        return dt;
    }

    /** The seconds simulated so far, this tick included. */
    public double seconds() {
        return stepSinceSeconds + (double) (tick - stepSinceTick) * step;
    }

    static Time of(WorldImage.Clock clock) {
        if (clock.stepSinceTick() < 0
                || clock.tick() < clock.stepSinceTick()
                || !(clock.step() >= 0)
                || !Double.isFinite(clock.step() + clock.stepSinceSeconds())) {
            throw new IllegalArgumentException("no world has the time " + clock);
        }
        return new Time(clock.tick(), clock.step(), clock.stepSinceTick(), clock.stepSinceSeconds());
    }

    WorldImage.Clock clock() {
        return new WorldImage.Clock(tick, step, stepSinceTick, stepSinceSeconds);
    }

    Time next(double nextStep) {
        return nextStep == step
                ? new Time(tick + 1, step, stepSinceTick, stepSinceSeconds)
                : new Time(tick + 1, nextStep, tick, seconds());
    }

    long hash() {
        long hash = Hashing.add(Hashing.add(0, tick), stepSinceTick);
        return Shapes.DOUBLE.hash(Shapes.DOUBLE.hash(hash, step), stepSinceSeconds);
    }

    @Override
    public String toString() {
        return "Time[tick " + tick + ", dt " + dt + "]";
    }
}
