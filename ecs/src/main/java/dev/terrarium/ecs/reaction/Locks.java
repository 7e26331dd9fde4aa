package dev.terrarium.ecs.reaction;

/** What is going on in a world that forbids other things: iterations, hooks, ticks and open command buffers. */
public final class Locks {
    // Systems on other threads run nested queries, so it is changed under a lock. It is read without one: it is above 0
    // from before they start until after they end, and a volatile read would slow every structural change.
    private int iterations;

    int hookDepth;

    /** Whether a hook has run, or a follow-up is waiting, since the last operation ended. */
    boolean unsettled;

    private int openBuffers;
    private boolean ticking;

    public synchronized void beginIteration() {
        iterations++;
    }

    /** Like {@link #beginIteration} and {@link #endIteration}, for a caller that knows that no other thread is at work. */
    public void countIterationsAlone(int change) {
        iterations += change;
    }

    /** Returns whether that was the outermost iteration. */
    public synchronized boolean endIteration() {
        return --iterations == 0;
    }

    public void countOpenBuffers(int change) {
        openBuffers += change;
    }

    /** Whether a schedule is part-way through a tick. */
    public boolean isTicking() {
        return ticking;
    }

    public void setTicking(boolean nowTicking) {
        ticking = nowTicking;
    }

    public boolean isLocked() {
        return iterations > 0 || hookDepth > 0;
    }

    /** Whether a structural change is allowed, and no hook's work is waiting for the next. A hook that is running is such work. */
    public boolean isQuiet() {
        return iterations == 0 && !unsettled;
    }

    /** Refuses a change that would move rows under an iteration, or under the operation that fired a hook. */
    public void requireUnlocked(String operation) {
        if (isLocked()) {
            throw new IllegalStateException(
                    hookDepth > 0
                            ? "Cannot " + operation + " inside a hook. Use the Commands that the hook is given."
                            : "Cannot " + operation
                                    + " during an iteration. Use Commands, which wait until it ends: take them as a "
                                    + "system's parameter, or put the loop inside world.defer.");
        }
    }

    // Part-way through a tick or an operation, some of the future is in the call stack and not in the state.
    public void requireAtRest(String operation) {
        if (ticking || isLocked() || openBuffers > 0) {
            throw new IllegalStateException("Cannot " + operation
                    + " inside a system, an iteration, a hook or world.defer. Do it between ticks.");
        }
    }
}
