package dev.terrarium.ecs;

import dev.terrarium.ecs.inspect.StateDiff;
import java.util.Optional;

/** The first place at which two snapshots differ. */
public final class Difference {
    private final Optional<Entity> entity;
    private final String part;
    private final String field;
    private final String detail;

    Difference(StateDiff.Finding finding) {
        this.entity = Optional.of(Entity.fromBits(finding.entity())).filter(each -> !each.equals(Entity.NONE));
        this.part = finding.part();
        this.field = finding.field();
        this.detail = finding.detail();
    }

    /** The entity, or empty if the difference is in a resource, the time or the like. */
    public Optional<Entity> entity() {
        return entity;
    }

    /** The simple name of the component or resource, or else a label such as {@code "random generator"}. */
    public String part() {
        return part;
    }

    /** The field, such as {@code "scale.x"}; empty if the part differs as a whole. */
    public String field() {
        return field;
    }

    /** A line such as {@code Entity[3v1] Position.x: 1.0 against 2.0}. */
    @Override
    public String toString() {
        return entity.map(each -> each + " ").orElse("") + part + (field.isEmpty() ? "" : "." + field) + ": " + detail;
    }
}
