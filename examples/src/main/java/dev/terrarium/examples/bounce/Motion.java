package dev.terrarium.examples.bounce;

import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Time;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Velocity;
import dev.terrarium.engine.VelocityCursor;

/** The game's rules, in the order that they run. */
final class Motion {
    private Motion() {}

    /** Turns back, on that axis only, whatever would pass a wall in this tick. */
    @PerEntity
    static void bounce(Position p, VelocityCursor v, Arena arena, Time time) {
        float x = p.x() + v.dx() * time.dt();
        float y = p.y() + v.dy() * time.dt();
        if (x < arena.left() || x > arena.right()) {
            v.setDx(-v.dx());
        }
        if (y < arena.top() || y > arena.bottom()) {
            v.setDy(-v.dy());
        }
    }

    @PerEntity
    static Position move(Position p, Velocity v, Time time) {
        return p.plus(v.vector().times(time.dt()));
    }
}
