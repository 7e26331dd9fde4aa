package dev.terrarium.ecs;

import java.util.Optional;

/** A system threw, or one of its commands or hooks did. The cause is what was thrown. */
public final class SystemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String system;
    private final long entity;
    private final long tick;

    SystemException(String system, long entity, long tick, Throwable cause) {
        super(
                system + " failed" + (entity == 0 ? "" : " on " + Entity.fromBits(entity)) + " at tick " + tick + ": "
                        + cause,
                cause);
        this.system = system;
        this.entity = entity;
        this.tick = tick;
    }

    /** The system's name. */
    public String system() {
        return system;
    }

    /** The entity that the system was visiting, if any. */
    public Optional<Entity> entity() {
        return entity == 0 ? Optional.empty() : Optional.of(Entity.fromBits(entity));
    }

    /** The tick in which it happened. */
    public long tick() {
        return tick;
    }
}
