package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Default;

/** Draws a line that starts at the entity's {@link Position}. */
@Component(name = "terrarium.Line")
public record Line(float dx, float dy, Color color, float stroke, int layer) {
    @Default
    static final Line UNSET = of(0, 0, Color.DEFAULT);

    /** A line of stroke 1, in layer 0. */
    public static Line of(float dx, float dy, Color color) {
        return new Line(dx, dy, color, 1, 0);
    }

    /** This line with another width. */
    public Line withStroke(float newStroke) {
        return new Line(dx, dy, color, newStroke, layer);
    }

    /** This line in another layer. */
    public Line withLayer(int newLayer) {
        return new Line(dx, dy, color, stroke, newLayer);
    }
}
