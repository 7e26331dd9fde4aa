package dev.terrarium.examples.orrery;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Time;
import dev.terrarium.engine.LocalTransform;
import dev.terrarium.engine.Maths;

/** In the rules' world: a body's circle around its parent. The speed is in radians a second. */
@Component
record Orbit(float radius, float speed, float angle) {
    @PerEntity
    static void advance(OrbitCursor orbit, Time time) {
        orbit.setAngle(orbit.angle() + orbit.speed() * time.dt());
    }

    LocalTransform toTransform() {
        return LocalTransform.at(radius * Maths.cos(angle), radius * Maths.sin(angle));
    }
}
