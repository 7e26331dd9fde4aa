package dev.terrarium.engine.run;

import java.util.concurrent.locks.LockSupport;

/** Real time, for a host that can wait, as a page cannot. */
public final class SystemClock implements Clock {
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
