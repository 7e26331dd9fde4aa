package dev.terrarium.ecs.schedule;

import dev.terrarium.ecs.spi.SystemSpec;

/** A system: its code, what it reads and writes, and when it runs. */
public record Task(SystemSpec spec, Access access, Placement placement) {
    public String name() {
        return placement.name;
    }

    boolean isPinned() {
        return placement.pinned || spec.instanceMethod() || access.isExclusive();
    }

    boolean isSplittable() {
        return spec.perEntity() && !isPinned() && access.obstacleToSplitting().isEmpty();
    }

    /** Whether this system is declared to run before the other. */
    boolean precedes(Task other) {
        return placement.before.contains(other.name()) || other.placement.after.contains(name());
    }

    @Override
    public String toString() {
        return name();
    }
}
