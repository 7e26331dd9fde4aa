package dev.terrarium.examples.orrery;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Circle;
import dev.terrarium.engine.Easing;
import dev.terrarium.engine.Fade;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.Slide;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.Tween;
import dev.terrarium.engine.Vec2;

/** Destroys the planet that an order names. Its moons go with it, since they are its children. */
final class Demolition {
    private static final int SHARDS = 24;
    private static final int BURST_TICKS = 50;

    @Event
    record Destroy(Seat seat, int planet) implements Order {}

    private Demolition() {}

    @PerWorld
    static void destroy(EventReader<Destroy> orders, World world) {
        for (Destroy order : orders) {
            for (Entity planet : world.query(Planet.class).entities()) {
                if (world.get(planet, Planet.class).number() == order.planet()) {
                    burst(world.get(planet, Position.class), world.get(planet, Circle.class), world);
                    world.despawn(planet);
                }
            }
        }
    }

    private static void burst(Position at, Circle disc, World world) {
        Rng random = world.random();
        world.send(Tone.of(2400 / disc.radius(), 0.5f));
        for (int i = 0; i < SHARDS; i++) {
            float angle = random.nextFloat(0, 2 * (float) Math.PI);
            float distance = disc.radius() * random.nextFloat(1, 5);
            Position end = at.plus(Vec2.fromAngle(angle).times(distance));
            world.spawn(
                    at,
                    Circle.filled(random.nextFloat(1, 3), disc.color()),
                    new Slide(at, end, Tween.over(BURST_TICKS, Easing.OUT)),
                    Fade.away(BURST_TICKS));
        }
    }
}
