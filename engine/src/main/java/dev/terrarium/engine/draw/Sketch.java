package dev.terrarium.engine.draw;

import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.Fit;

/**
 * A frame that is being drawn, as a painter gets it.
 *
 * @param camera the view that the entities were drawn through
 * @param fit where the screen lies in the grid, in half cells
 */
public record Sketch(Pen pen, View camera, Moment moment, Fit fit) {}
