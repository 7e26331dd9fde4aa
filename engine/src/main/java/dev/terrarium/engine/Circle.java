package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Default;

/**
 * Draws a circle around the entity's {@link Position}. It is round on every screen, so among cells its lengths count columns.
 *
 * <pre>{@code
 * world.spawn(new Position(40, 40), Circle.outlined(12, Color.YELLOW, 2));
 * }</pre>
 *
 * @param stroke the width of its outline, which lies inside it; 0 fills it
 */
@Component(name = "terrarium.Circle")
public record Circle(float radius, Color color, float stroke, int layer) {
    @Default
    static final Circle UNSET = filled(1, Color.DEFAULT);

    /** A disc in layer 0. */
    public static Circle filled(float radius, Color color) {
        return new Circle(radius, color, 0, 0);
    }

    /** A ring in layer 0. */
    public static Circle outlined(float radius, Color color, float stroke) {
        return new Circle(radius, color, stroke, 0);
    }

    /** This circle in another colour. */
    public Circle withColor(Color newColor) {
        return new Circle(radius, newColor, stroke, layer);
    }

    /** This circle in another layer. */
    public Circle withLayer(int newLayer) {
        return new Circle(radius, color, stroke, newLayer);
    }
}
