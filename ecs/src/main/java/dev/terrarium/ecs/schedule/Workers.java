package dev.terrarium.ecs.schedule;

import java.util.List;

/** The seam to other threads. Only {@code Schedule.threads} reaches an implementation, so a browser build has none. */
public interface Workers {
    /** The number of threads, the calling one included. */
    int count();

    /** Runs {@code pinned} in order on this thread and {@code shared} anywhere, and waits for all. No task throws. */
    void runAll(List<? extends Runnable> pinned, List<? extends Runnable> shared);
}
