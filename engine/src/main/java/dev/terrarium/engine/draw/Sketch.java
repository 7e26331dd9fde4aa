package dev.terrarium.engine.draw;

import dev.terrarium.engine.port.Moment;

/**
 * A frame that is being drawn, as a painter gets it.
 *
 * @param camera the view that the entities were drawn through, or the first of several
 */
public record Sketch(Pen pen, View camera, Moment moment) {}
