package dev.terrarium.processor.model;

/** A type does not exist yet. It may be generated in this round, so the work waits for the next. */
public final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1;
}
