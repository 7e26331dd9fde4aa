package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import dev.terrarium.engine.physics.*;
import java.util.*;

/** The enemies: how many there are, and where they go. */
final class Horde {
    static final int LARGEST = 20_000;
    private static final int SMALLEST_LIMIT = 500;
    private static final int OUT_OF_SIGHT = 700;
    static final int QUEENS_HOUR = 9 * 60 * Swarm.SECOND;
    private static final int TICKS_BETWEEN_RUSHES = 55 * Swarm.SECOND;

    enum Kind {
        MITE(8, 6, 62, 3, 8),
        DART(12, 6, 135, 2, 6),
        BRUTE(16, 13, 46, 30, 12),
        QUEEN(0, 70, 170, 9000, 20);

        final int frame;
        final float radius;
        final float speed;
        final int health;
        final int bite;

        Kind(int frame, float radius, float speed, int health, int bite) {
            this.frame = frame;
            this.radius = radius;
            this.speed = speed;
            this.health = health;
            this.bite = bite;
        }

        Entity spawn(World world, Position at) {
            Picture look = this == QUEEN
                    ? Picture.of(SpriteSheet.of("swarm/queen.png", 256, 256), 0).withLayer(3)
                    : Picture.of(Swarm.ART, frame).withSize(36, 36);
            Collider body =
                    Collider.circle(radius).withLayers(Swarm.ENEMIES, this == QUEEN ? Swarm.SHIPS | Swarm.WEAPONS : -1);
            return world.spawn(
                    new Enemy(this, this == QUEEN ? health : (int) (health * toughness(world))),
                    at,
                    Velocity.ZERO,
                    body,
                    this == QUEEN ? new Queen() : new Crowd(radius * radius / 36),
                    look,
                    Flipbook.looping(frame, 4, 5 + world.random().nextInt(3)),
                    new Rotation(0),
                    Pivot.CENTRE);
        }
    }

    @Component
    record Enemy(Kind kind, int health) {}

    /** She flies over walls, and the run is won when she dies. */
    @Component
    record Queen() {}

    /** The most enemies that the players' machines keep up with. It is about them, so it outlasts a run. */
    @Resource
    record Limit(int most) {}

    @Event
    record TooMany(Seat seat) implements Order {}

    private static float progressAt(int ticks) {
        return Math.min(1, (float) ticks / QUEENS_HOUR);
    }

    static int sizeAt(int ticks) {
        float progress = progressAt(ticks);
        return (int) (30 + 500 * progress + (LARGEST - 530) * progress * progress * progress);
    }

    /** In a rush, darts close in on each ship from all sides. There is no rush once the queen has come. */
    static boolean isRushWithin(int ticks, Swarm.Run run) {
        return run.ticks() < QUEENS_HOUR && run.ticks() % TICKS_BETWEEN_RUSHES >= TICKS_BETWEEN_RUSHES - ticks;
    }

    /** Enemies get five times as tough by the queen's hour, and tougher again where a limit keeps them few. */
    private static float toughness(World world) {
        int ticks = world.resource(Swarm.Run.class).ticks();
        float shortfall =
                Math.max(1, (float) sizeAt(ticks) / world.resource(Limit.class).most());
        return (1 + 4f * ticks / QUEENS_HOUR) * Maths.pow(shortfall, 0.17f);
    }

    /** Each complaint thins the horde, out of the players' sight. It grows back slowly, in case the machine was only busy. */
    @PerWorld
    static Limit limit(World world, Limit limit, Swarm.Run run, Ships.Fleet fleet, EventReader<TooMany> orders) {
        if (orders.read().isEmpty())
            return run.ticks() % Swarm.SECOND == 0 ? new Limit(Math.min(LARGEST, limit.most() * 201 / 200)) : limit;
        List<Entity> enemies = world.query(Enemy.class, Crowd.class).entities();
        int most = Math.max(SMALLEST_LIMIT, Math.min(limit.most(), enemies.size() * 85 / 100));
        enemies.stream()
                .filter(enemy -> fleet.wayFrom(world.get(enemy, Position.class)).length() > OUT_OF_SIGHT)
                .limit(Math.max(0, enemies.size() - most))
                .forEach(world::despawn);
        return new Limit(most);
    }

    /** Tops the horde up to its size, out of the players' sight. */
    @PerWorld
    static Swarm.Run breed(World world, Swarm.Run run, Limit limit, Ships.Fleet fleet, Rng random) {
        float progress = progressAt(run.ticks());
        int wanted = Math.min(sizeAt(run.ticks()), limit.most());
        int missing = Math.min(
                wanted - world.query(Enemy.class).count(),
                random.chance(0.1 + 4 * progress) ? 1 + sizeAt(run.ticks()) / 700 : 0);
        for (int i = 0; i < missing && !fleet.beacons().isEmpty(); i++) {
            Kind kind = random.chance(Math.min(0.04, (progress - 0.15) / 14))
                    ? Kind.BRUTE
                    : random.chance(Math.min(0.1, progress - 0.08)) ? Kind.DART : Kind.MITE;
            Position place = Arena.openPlace(random.pick(fleet.beacons()).at(), 800, 900 + 900 * progress, random);
            if (fleet.wayFrom(place).length() > OUT_OF_SIGHT) kind.spawn(world, place);
        }
        int darts = Math.min((int) (30 + 200 * progress), limit.most() / 16);
        if (isRushWithin(1, run)) fleet.beacons().forEach(ship -> ringOfDarts(world, ship.at(), 620, darts));
        if (run.ticks() == QUEENS_HOUR) Kind.QUEEN.spawn(world, new Position(0, -Arena.SIDE / 2f));
        return run.withTicks(run.ticks() + 1);
    }

    private static void ringOfDarts(World world, Position centre, float radius, int count) {
        for (int i = 0; i < count; i++) {
            Position place = centre.plus(Vec2.fromAngle(Swarm.TURN * i / count).times(radius));
            boolean isFair = world.resource(Ships.Fleet.class).wayFrom(place).length() > 0.8f * radius;
            if (isFair && Arena.isOpen(place)) Kind.DART.spawn(world, place);
        }
    }

    @PerWorld
    static FlowField aim(FlowField field, Ships.Fleet fleet, Space space) {
        return field.towards(fleet.beacons().stream().map(Ships.Beacon::at).toList(), space, Swarm.ENEMIES);
    }

    @PerEntity
    @With(Crowd.class)
    static Velocity chase(Enemy enemy, Position at, Velocity speed, FlowField field) {
        return Velocity.of(speed.vector().lerp(field.direction(at).times(enemy.kind().speed), 0.15f));
    }

    @PerEntity
    @With(Enemy.class)
    static Rotation face(Velocity speed) {
        return new Rotation(speed.vector().angle());
    }

    /** The queen circles the nearest ship, lunges at it now and then, and lets rings of darts go. */
    @PerEntity
    @With(Queen.class)
    static Velocity reign(Position at, Swarm.Run run, Ships.Fleet fleet, Commands commands) {
        if (run.ticks() % (4 * Swarm.SECOND) == 0) commands.run(world -> ringOfDarts(world, at, 130, 60));
        Vec2 way = fleet.wayFrom(at);
        boolean lunges = run.ticks() % (8 * Swarm.SECOND) < Swarm.SECOND;
        float sideways = lunges ? 0 : Maths.clamp(1.57f + (280 - way.length()) / 100, 0, 3);
        return Velocity.of(way.normalized().rotated(sideways).times(Kind.QUEEN.speed));
    }
}
