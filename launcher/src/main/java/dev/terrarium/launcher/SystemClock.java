package dev.terrarium.launcher;

import dev.terrarium.engine.host.Clock;
import java.util.concurrent.locks.LockSupport;

/** Real time. */
final class SystemClock implements Clock {
    @Override
    public long now() {
        return System.nanoTime();
    }

    @Override
    public void waitUntil(long deadline) {
        for (long left = deadline - now(); left > 0; left = deadline - now()) {
            LockSupport.parkNanos(left);
        }
    }
}
