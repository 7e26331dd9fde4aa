package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;
import dev.terrarium.engine.Position;

/** The rectangle in which an entity's {@link Position} is kept by {@link Physics#KEEP_IN_BOUNDS}. */
@Component(name = "terrarium.Bounds")
public record Bounds(float left, float top, float right, float bottom, Bounds.Edge edge) {
    /** What happens at an edge. */
    public enum Edge {
        /** It turns back on that axis. */
        BOUNCE,
        /** It comes in at the opposite edge. */
        WRAP
    }

    /** Refuses an empty rectangle. */
    public Bounds {
        if (!(left < right && top < bottom)) {
            throw new IllegalArgumentException(
                    "Bounds need their left below their right, and their top below their bottom.");
        }
    }
}
