package dev.terrarium.ecs;

/**
 * A repeating timer to keep in a component or resource. It is worked out from the tick, so nothing has to count it down.
 *
 * @param start the tick at which it was started
 * @param period the ticks from one firing to the next
 */
public record TickTimer(long start, int period) {
    /** Refuses a period of less than one tick. */
    public TickTimer {
        if (period < 1) {
            throw new IllegalArgumentException("A timer's period is at least 1 tick, not " + period + ".");
        }
    }

    /** A timer that first fires {@code ticks} ticks from now. */
    public static TickTimer every(int ticks, Time now) {
        return new TickTimer(now.tick(), ticks);
    }

    /** Whether it fires in this tick. */
    public boolean fires(Time now) {
        return now.tick() > start && (now.tick() - start) % period == 0;
    }

    /** How many times it has fired, this tick included. */
    public long timesFired(Time now) {
        return Math.max(0, now.tick() - start) / period;
    }

    /** The ticks until it next fires, after this one. */
    public long ticksLeft(Time now) {
        return start + (timesFired(now) + 1) * period - now.tick();
    }
}
