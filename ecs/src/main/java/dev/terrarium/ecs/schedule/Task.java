package dev.terrarium.ecs.schedule;

import dev.terrarium.ecs.spi.Parameter;
import dev.terrarium.ecs.spi.SystemSpec;

/**
 * A system: its code, what it reads and writes, and when it runs.
 *
 * @param owner the binary name of the class of its method; empty for a lambda, and for code from an older processor
 */
public record Task(SystemSpec spec, String owner, Access access, Placement placement) {
    /** The same in all its copies, whatever they are named: the method, with its package. */
    public String origin() {
        return owner.isEmpty()
                ? spec.name()
                : owner.replace('$', '.') + spec.name().substring(spec.name().lastIndexOf('.'));
    }

    public Reference reference() {
        return new Reference(origin(), name());
    }

    public Task with(Placement changed) {
        return new Task(spec, owner, access, changed);
    }

    public String name() {
        return placement.name;
    }

    /** Whether its generated loop can take its rows from a list. */
    boolean takesRowLists() {
        return !owner.isEmpty()
                && !access.isExclusive()
                && spec.parameters().stream()
                        .anyMatch(parameter -> parameter.sparse() && parameter.role() != Parameter.Role.OPTIONAL);
    }

    boolean isPinned() {
        return placement.pinned || spec.instanceMethod() || access.isExclusive();
    }

    boolean isSplittable() {
        return spec.perEntity() && !isPinned() && access.obstacleToSplitting().isEmpty();
    }

    /** Whether this system is declared to run before the other. */
    boolean precedes(Task other) {
        return placement.before.contains(other.reference()) || other.placement.after.contains(reference());
    }

    @Override
    public String toString() {
        return name();
    }
}
