package dev.terrarium.ecs.schedule;

/** Where the costs of systems are added up. */
public interface Ledger {
    /** The running total for the thread that calls. */
    long allocatedBytes();

    void add(String system, int entities, long nanos, long bytes);
}
