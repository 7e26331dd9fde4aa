package dev.terrarium.benchmarks.scenes.shots;

import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.ecs.Bundle;
import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Spawner;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.Velocity;

/** The shots as a game. */
final class TerrariumShots {
    @Component
    record Age(int ticks) {}

    @Component
    record Payload(int damage) {}

    @Component
    record Drag(float factor) {}

    @Bundle
    record Shot(Position position, Velocity velocity, Sprite sprite, Age age) {}

    @Bundle
    record Rocket(Position position, Velocity velocity, Sprite sprite, Age age, Payload payload) {}

    @Resource
    record Guns(int shotsPerTick) {}

    private static final Drag DRAG = new Drag(ShotPlan.DRAG);

    private TerrariumShots() {}

    static Game game(int rate, boolean bundled) {
        Game game = new Game(0)
                .add(TerrariumShotsSystems.MOVE)
                .add(TerrariumShotsSystems.SLOW)
                .add(TerrariumShotsSystems.AGE)
                .add(bundled ? TerrariumShotsSystems.FIRE_BUNDLES : TerrariumShotsSystems.FIRE);
        game.world().setResource(new Guns(rate));
        return game;
    }

    @PerEntity
    static Position move(Position p, Velocity v, Time time) {
        return p.plus(v.dx() * time.dt(), v.dy() * time.dt());
    }

    @PerEntity
    static Velocity slow(Velocity v, Drag drag) {
        return new Velocity(v.dx() * drag.factor(), v.dy() * drag.factor());
    }

    @PerEntity
    static void age(Entity self, TerrariumShots_AgeCursor age, Commands commands) {
        int ticks = age.ticks() + 1;
        age.setTicks(ticks);
        if (ticks == ShotPlan.SLOWS_AT) {
            commands.set(self, DRAG);
        } else if (ticks == ShotPlan.RECOVERS_AT) {
            commands.remove(self, Drag.class);
        } else if (ticks == ShotPlan.DIES_AT) {
            commands.despawn(self);
        }
    }

    @PerWorld
    static void fire(Guns guns, Time time, Commands commands) {
        for (int n = 0; n < guns.shotsPerTick(); n++) {
            Position p = new Position(ShotPlan.x(n), ShotPlan.y(time.tick()));
            Velocity v = new Velocity(ShotPlan.dx(n), ShotPlan.dy(n));
            if (ShotPlan.isRocket(n)) {
                commands.spawn(p, v, ShotPlan.ROCKET, new Age(0), new Payload(ShotPlan.damage(n)));
            } else {
                commands.spawn(p, v, ShotPlan.BULLET, new Age(0));
            }
        }
    }

    @PerWorld
    static void fireBundles(Guns guns, Time time, Commands commands) {
        Spawner<Shot> bullets = commands.spawner(Shot.class);
        Spawner<Rocket> rockets = commands.spawner(Rocket.class);
        for (int n = 0; n < guns.shotsPerTick(); n++) {
            Position p = new Position(ShotPlan.x(n), ShotPlan.y(time.tick()));
            Velocity v = new Velocity(ShotPlan.dx(n), ShotPlan.dy(n));
            Age age = new Age(0);
            if (ShotPlan.isRocket(n)) {
                Payload payload = new Payload(ShotPlan.damage(n));
                rockets.spawn(new Rocket(p, v, ShotPlan.ROCKET, age, payload));
            } else {
                bullets.spawn(new Shot(p, v, ShotPlan.BULLET, age));
            }
        }
    }

    static Job job(Game game) {
        World world = game.world();
        return new Job(
                game::tick,
                () -> world.query(Age.class).entities().stream()
                        .mapToDouble(shot -> digest(world, shot))
                        .sum());
    }

    private static double digest(World world, Entity shot) {
        Position p = world.get(shot, Position.class);
        Velocity v = world.get(shot, Velocity.class);
        return ShotPlan.digest(
                p.x(),
                p.y(),
                v.dx(),
                v.dy(),
                world.get(shot, Sprite.class),
                world.get(shot, Age.class).ticks(),
                world.find(shot, Payload.class).map(Payload::damage).orElse(0),
                world.find(shot, Drag.class).map(Drag::factor).orElse(0f));
    }
}
