package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Entity;

/**
 * An overlap, as one of its two entities sees it. Edges that only touch are none.
 *
 * <p>An overlap is positive if the other lies to the right or below. Between boxes each is the whole overlap on its axis. With
 * a circle or {@link SolidTiles}, the two together are the move that would part them, reversed. Both are 0 at an end.
 */
public record Contact(Entity self, Entity other, float overlapX, float overlapY, Contact.Phase phase) {
    /** How it compares with the detection before. */
    public enum Phase {
        /** They did not overlap then. */
        BEGIN,
        /** They overlapped then too. */
        STAY,
        /** They overlapped then, and no longer do. Either may be dead. */
        END
    }

    /** Whether they overlap now. */
    public boolean isTouching() {
        return phase != Phase.END;
    }
}
