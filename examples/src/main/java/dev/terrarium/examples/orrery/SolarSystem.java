package dev.terrarium.examples.orrery;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Link;
import dev.terrarium.ecs.OnDespawn;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Relation;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.Circle;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Easing;
import dev.terrarium.engine.Grow;
import dev.terrarium.engine.Opacity;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.Tween;

/** Spawns each body twice: its orbit in the rules' world, linked to its picture in the drawn one. */
record SolarSystem(World rules, World scene) {
    private static final Color TRACK = Color.rgb(0x262C48);
    private static final Color STAR = Color.rgb(0x7F8FD0);
    private static final Color MOON = Color.rgb(0xE0E0E0);
    private static final Color SUN = Color.rgb(0xFFC94A);

    private record Body(Entity orbit, Entity picture) {}

    void populate(Size field) {
        scene.spawnBatch(140, i -> star(scene.random(), field));
        Entity disc = scene.spawn(Position.ORIGIN, Circle.filled(26, SUN));
        Tween pulse = Tween.over(90, Easing.IN_OUT).then(Tween.Ending.REVERSE);
        scene.spawn(Position.ORIGIN, Circle.filled(33, SUN), new Opacity(0.2f), new Grow(1, 1.2f, pulse));
        Body sun = new Body(rules.spawn(Link.to(scene, disc)), disc);

        planet(sun, 1, 58, 7, 0xC9A27E, 0);
        planet(sun, 2, 96, 11, 0x4C8DF6, 1);
        planet(sun, 3, 140, 9, 0xE2603F, 2);
        planet(sun, 4, 202, 17, 0xD8B77A, 3);
    }

    private static Prefab star(Rng random, Size field) {
        Position at =
                new Position((random.nextFloat() - 0.5f) * field.width(), (random.nextFloat() - 0.5f) * field.height());
        return Prefab.of(at, Box.filled(1, 1, STAR).withLayer(-2), new Opacity(random.nextFloat(0.15f, 0.7f)));
    }

    private void planet(Body sun, int number, float distance, float radius, int rgb, int moons) {
        // Kepler's third law: the speed falls with the distance to the power of one and a half.
        Body planet = body(
                sun, distance, 420 / (distance * (float) Math.sqrt(distance)), Circle.filled(radius, Color.rgb(rgb)));
        scene.set(planet.picture(), new Planet(number));
        scene.spawn(
                Position.ORIGIN, Circle.outlined(distance + 0.5f, TRACK, 1).withLayer(-1), new Track(planet.picture()));
        for (int moon = 1; moon <= moons; moon++) {
            body(planet, radius + 3 + 7 * moon, 3f / moon, Circle.filled(2.5f, MOON));
        }
    }

    private Body body(Body parent, float distance, float speed, Circle look) {
        Orbit orbit = new Orbit(distance, speed, rules.random().nextFloat(0, 2 * (float) Math.PI));
        Entity picture = scene.spawn(look, orbit.toTransform());
        Entity rule = rules.spawn(orbit, Link.to(scene, picture));
        scene.setParent(picture, parent.picture());
        rules.setParent(rule, parent.orbit());
        return new Body(rule, picture);
    }

    /** The ring that marks a planet's path, and goes when the planet does. */
    @Component
    record Track(@Relation(OnDespawn.DESPAWN) Entity planet) {}

    /** Moves each picture to its orbit, and drops the orbits whose pictures have been destroyed. */
    void sync() {
        rules.defer(commands -> rules.query(Orbit.class, Link.class)
                .forEach(
                        Link.class,
                        (body, link) -> link.resolve(scene)
                                .ifPresentOrElse(
                                        picture -> scene.set(
                                                picture,
                                                rules.get(body, Orbit.class).toTransform()),
                                        () -> commands.despawn(body))));
    }
}
