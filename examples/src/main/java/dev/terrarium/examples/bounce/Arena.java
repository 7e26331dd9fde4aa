package dev.terrarium.examples.bounce;

import dev.terrarium.ecs.Resource;
import dev.terrarium.engine.Maths;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Size;

/** The outermost cells that a glyph may be in. */
@Resource
record Arena(float left, float top, float right, float bottom) {
    /** All of a screen but its border and its status bar. */
    static Arena inside(Size screen) {
        return new Arena(1, 1, screen.width() - 2, screen.height() - 3);
    }

    Position nearestTo(Position p) {
        return new Position(Maths.clamp(p.x(), left, right), Maths.clamp(p.y(), top, bottom));
    }
}
