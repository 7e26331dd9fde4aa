package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import java.util.List;

/**
 * Draws a polygon, which follows the entity's {@link Rotation}. It may be concave, but its edges should not cross.
 *
 * @param corners 3 to 256, in order either way round, counted from the entity's {@link Position}
 * @param stroke the width of its outline, which lies along its edges; 0 fills it
 */
@Component(name = "terrarium.Polygon")
public record Polygon(List<Vec2> corners, Color color, float stroke, int layer) {
    private static final int MOST_CORNERS = 256;

    /** Refuses too few corners or too many. */
    public Polygon {
        if (corners.size() < 3 || corners.size() > MOST_CORNERS) {
            throw new IllegalArgumentException(
                    "A polygon has 3 to " + MOST_CORNERS + " corners, not " + corners.size() + ".");
        }
    }

    /** A solid polygon in layer 0. */
    public static Polygon filled(List<Vec2> corners, Color color) {
        return new Polygon(corners, color, 0, 0);
    }

    /** An outline in layer 0. */
    public static Polygon outlined(List<Vec2> corners, Color color, float stroke) {
        return new Polygon(corners, color, stroke, 0);
    }

    /** This polygon in another layer. */
    public Polygon withLayer(int newLayer) {
        return new Polygon(corners, color, stroke, newLayer);
    }
}
