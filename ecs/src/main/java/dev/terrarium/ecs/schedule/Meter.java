package dev.terrarium.ecs.schedule;

import org.jspecify.annotations.Nullable;

/** Adds up the time and allocation of stretches of work, when anybody wants to know. */
final class Meter {
    private boolean timing;
    private @Nullable Ledger profile;
    private long nanos;
    private long bytes;

    void reset(boolean nowTiming, @Nullable Ledger nowProfiling) {
        timing = nowTiming || nowProfiling != null;
        profile = nowProfiling;
        nanos = 0;
        bytes = 0;
    }

    void start() {
        bytes -= profile == null ? 0 : profile.allocatedBytes();
        nanos -= timing ? System.nanoTime() : 0;
    }

    void stop() {
        nanos += timing ? System.nanoTime() : 0;
        bytes += profile == null ? 0 : profile.allocatedBytes();
    }

    long nanos() {
        return nanos;
    }

    long bytes() {
        return bytes;
    }
}
