package dev.terrarium.benchmarks.scenes.units;

import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Storage;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Velocity;
import java.util.List;
import java.util.stream.IntStream;

/** The units as a game. Effects come and go often, so they are sparse. */
final class TerrariumUnits {
    @Component
    record Target(Entity unit) {}

    @Component
    record Health(int points) {}

    @Component
    record Weapon(int damage, int reload) {}

    @Component(storage = Storage.SPARSE)
    record Slowed(float factor) {}

    @Component(storage = Storage.SPARSE)
    record Poisoned(int damage) {}

    @Event
    record Hit(Entity victim, int damage) {}

    private TerrariumUnits() {}

    static Job job(int count) {
        Game game = new Game(0)
                .add(TerrariumUnitsSystems.STEER)
                .add(TerrariumUnitsSystems.SLOW)
                .add(TerrariumUnitsSystems.MOVE)
                .add(TerrariumUnitsSystems.POISON)
                .add(TerrariumUnitsSystems.STRIKE)
                .add(TerrariumUnitsSystems.HURT);
        World world = game.world();
        List<Entity> units = IntStream.range(0, count)
                .mapToObj(n -> world.spawn(
                        new Position(UnitPlan.x(n), UnitPlan.y(n)),
                        Velocity.ZERO,
                        new Target(Entity.NONE),
                        new Health(UnitPlan.FULL_HEALTH),
                        new Weapon(UnitPlan.damage(n), UnitPlan.reload(n))))
                .toList();
        int[] targets = UnitPlan.targets(count);
        for (int n = 0; n < count; n++) {
            world.set(units.get(n), new Target(units.get(targets[n])));
        }
        return new Job(
                game::tick,
                () -> units.stream().mapToDouble(unit -> digest(world, unit)).sum());
    }

    @PerEntity
    static Velocity steer(Position p, Target target, Lookup<Position> positions) {
        Position goal = positions.get(target.unit());
        float dx = goal.x() - p.x();
        float dy = goal.y() - p.y();
        float pace = UnitPlan.pace(dx, dy);
        return new Velocity(dx * pace, dy * pace);
    }

    @PerEntity
    static Velocity slow(Velocity v, Slowed slowed) {
        return new Velocity(v.dx() * slowed.factor(), v.dy() * slowed.factor());
    }

    @PerEntity
    static Position move(Position p, Velocity v, Time time) {
        return p.plus(v.dx() * time.dt(), v.dy() * time.dt());
    }

    @PerEntity
    static Health poison(Health health, Poisoned poisoned) {
        return new Health(health.points() - poisoned.damage());
    }

    @PerEntity
    static void strike(TerrariumUnits_WeaponCursor weapon, Target target, EventWriter<Hit> hits) {
        weapon.setReload(weapon.reload() - 1);
        if (weapon.reload() == 0) {
            weapon.setReload(UnitPlan.RELOAD_TICKS);
            hits.send(new Hit(target.unit(), weapon.damage()));
        }
    }

    @PerWorld
    static void hurt(EventReader<Hit> hits, MutLookup<Health> health, Commands commands) {
        for (Hit hit : hits) {
            health.set(hit.victim(), new Health(health.get(hit.victim()).points() - hit.damage()));
            if (UnitPlan.poisons(hit.damage())) {
                commands.setFor(hit.victim(), new Poisoned(UnitPlan.POISON_DAMAGE), UnitPlan.POISON_TICKS);
            } else {
                commands.setFor(hit.victim(), new Slowed(UnitPlan.SLOW_FACTOR), UnitPlan.SLOW_TICKS);
            }
        }
    }

    private static double digest(World world, Entity unit) {
        Position p = world.get(unit, Position.class);
        return UnitPlan.digest(
                p.x(),
                p.y(),
                world.get(unit, Health.class).points(),
                world.get(unit, Weapon.class).reload(),
                world.ticksLeft(unit, Slowed.class).orElse(0),
                world.ticksLeft(unit, Poisoned.class).orElse(0));
    }
}
