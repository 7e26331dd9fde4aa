package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/**
 * Makes what an entity draws follow its {@link Rotation}, and names the point of it that lies at its {@link Position}. Without this,
 * pictures and boxes stay upright.
 *
 * <pre>{@code
 * world.spawn(at, Picture.of(SHIPS, 0), new Rotation(heading), Pivot.CENTRE);
 * }</pre>
 *
 * @param x from 0 at the left edge to 1 at the right, or beyond
 * @param y from 0 at the top to 1 at the bottom, or beyond
 */
@Component(name = "terrarium.Pivot")
public record Pivot(float x, float y) {
    public static final Pivot CENTRE = new Pivot(0.5f, 0.5f);

    /** The middle of the lower edge, where a figure stands. */
    public static final Pivot FOOT = new Pivot(0.5f, 1);
}
