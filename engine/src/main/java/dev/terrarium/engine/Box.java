package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Default;

/**
 * Draws an upright rectangle around the entity's {@link Position}.
 *
 * <pre>{@code
 * world.spawn(new Position(160, 190), Box.filled(320, 20, Color.GREEN));
 * }</pre>
 *
 * @param stroke the width of its outline, which lies inside it; 0 fills it
 */
@Component(name = "terrarium.Box")
public record Box(float width, float height, Color color, float stroke, int layer) {
    @Default
    static final Box UNSET = filled(1, 1, Color.DEFAULT);

    /** A solid box in layer 0. */
    public static Box filled(float width, float height, Color color) {
        return new Box(width, height, color, 0, 0);
    }

    /** An outline in layer 0. */
    public static Box outlined(float width, float height, Color color, float stroke) {
        return new Box(width, height, color, stroke, 0);
    }

    /** This box in another colour. */
    public Box withColor(Color newColor) {
        return new Box(width, height, newColor, stroke, layer);
    }

    /** This box in another layer. */
    public Box withLayer(int newLayer) {
        return new Box(width, height, color, stroke, newLayer);
    }
}
