package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Default;

/**
 * Where an entity is, seen from its parent. At the end of each tick the engine works out its {@link Position},
 * {@link Rotation} and {@link Scale} from this, so those are not to be set on it as well.
 */
@Component(name = "terrarium.LocalTransform", relativeToParent = true)
public record LocalTransform(float x, float y, float rotation, float scale) {
    /** Just where the parent is. */
    @Default
    public static final LocalTransform IDENTITY = at(0, 0);

    /** At an offset, neither turned nor enlarged. */
    public static LocalTransform at(float x, float y) {
        return new LocalTransform(x, y, 0, 1);
    }

    /** This transform at another offset. */
    public LocalTransform withOffset(float newX, float newY) {
        return new LocalTransform(newX, newY, rotation, scale);
    }

    /** This transform turned by another angle, in radians. */
    public LocalTransform withRotation(float radians) {
        return new LocalTransform(x, y, radians, scale);
    }

    /** This transform with another scale. */
    public LocalTransform withScale(float factor) {
        return new LocalTransform(x, y, rotation, factor);
    }
}
