package dev.terrarium.engine.run;

/** Real time, or a test's stand-in for it. */
public interface Clock {
    /** Nanoseconds since any fixed moment. */
    long now();

    /** Returns once {@link #now} has reached the deadline. */
    void waitUntil(long deadline);
}
