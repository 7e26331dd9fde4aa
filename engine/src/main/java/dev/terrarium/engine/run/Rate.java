package dev.terrarium.engine.run;

/** Events at a fixed rate from time zero. Each time is worked out from the count, so nothing drifts. */
record Rate(int perSecond) {
    private static final long SECOND = 1_000_000_000;

    /** How many have happened after so many nanoseconds. */
    long countAt(long nanos) {
        return nanos / SECOND * perSecond + nanos % SECOND * perSecond / SECOND;
    }

    /** How much of the time from the last one to the next has gone, from 0 to 1. */
    float fractionAt(long nanos) {
        return (float) (nanos % SECOND * perSecond % SECOND) / SECOND;
    }

    /** The first nanosecond at which {@code count} have happened. */
    long timeOf(long count) {
        return count / perSecond * SECOND + (count % perSecond * SECOND + perSecond - 1) / perSecond;
    }
}
