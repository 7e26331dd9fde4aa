package dev.terrarium.engine.run;

/** Measures how fast a count grows, over spans long enough for the figure to be read. */
final class RateMeter {
    private static final long SPAN_NANOS = 500_000_000;

    private boolean started;
    private long since;
    private long countSince;
    private float rate;

    void update(long now, long count) {
        if (!started || now - since >= SPAN_NANOS) {
            rate = started ? (float) ((double) (count - countSince) * 1e9 / (double) (now - since)) : 0;
            started = true;
            since = now;
            countSince = count;
        }
    }

    float rate() {
        return rate;
    }
}
