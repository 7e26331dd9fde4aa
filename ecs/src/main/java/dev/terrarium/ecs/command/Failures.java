package dev.terrarium.ecs.command;

import org.jspecify.annotations.Nullable;

/** Lets an operation finish although steps of it throw, and throws the first failure afterwards. */
public final class Failures {
    private static final int MOST_SUPPRESSED = 8;

    private @Nullable Throwable first;

    public void add(Throwable failure) {
        if (first == null) {
            first = failure;
        } else if (first != failure && first.getSuppressed().length < MOST_SUPPRESSED) {
            first.addSuppressed(failure);
        }
    }

    public boolean isEmpty() {
        return first == null;
    }

    public void throwFirst() {
        Throwable failure = first;
        first = null;
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw (RuntimeException) failure;
        }
    }
}
