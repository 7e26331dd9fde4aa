package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Changed;
import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EntityRng;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Removed;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.With;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Spawns, events, both kinds of random draw, commands, changes, timers, relations and hooks, all at once. */
final class BusyScene {
    @Resource
    record Score(long value) {}

    @Event
    record Died(int x) {}

    final World world = new World();
    final List<String> hookLog = new ArrayList<>();

    BusyScene(int entities) {
        world.random().reseed(42);
        world.setResource(new Wind(0.5f));
        world.setResource(new Score(0));
        world.hooks().onSet(Poison.class, (entity, before, after, commands) -> {
            hookLog.add(entity + " " + after);
            commands.set(entity, new Marked());
        });
        world.spawnBatch(
                entities,
                i -> Prefab.of(new Position(i, 0), new Velocity(1, i % 7), new Health(5 + i % 40))
                        .with(i % 3 == 0 ? new Frozen() : new Poison(i % 5)));
    }

    static Schedule schedule() {
        return Ticks.schedule(
                MotionSystems.MOVE,
                BusySceneSystems.STRIKE,
                BusySceneSystems.FESTER,
                BusySceneSystems.JITTER,
                BusySceneSystems.HURT,
                BusySceneSystems.REAP,
                BusySceneSystems.COUNT,
                BusySceneSystems.RESPAWN,
                MotionSystems.RECOVER);
    }

    BusyScene run(Schedule schedule, int ticks) {
        IntStream.range(0, ticks).forEach(i -> schedule.run(world));
        return this;
    }

    @PerEntity
    @With(Health.class)
    static void strike(Entity self, EntityRng random, EventWriter<Hit> hits) {
        if (random.chance(0.3)) hits.send(new Hit(self, random.nextInt(1, 9)));
    }

    @PerEntity
    static Poison fester(Poison poison, EntityRng random) {
        return new Poison(poison.strength() + (random.chance(0.02) ? 1 : 0));
    }

    @PerEntity
    static Velocity jitter(Velocity v, Rng random) {
        return new Velocity(v.dx() + random.nextFloat(-1, 1), v.dy());
    }

    @PerWorld
    static Score hurt(EventReader<Hit> hits, MutLookup<Health> health, Score score) {
        long value = score.value();
        for (Hit hit : hits) {
            health.set(hit.victim(), new Health(health.get(hit.victim()).points() - hit.damage()));
            value = value * 31 + hit.victim().bits();
        }
        return new Score(value);
    }

    @PerEntity
    @Changed(Health.class)
    static void reap(Entity self, Health health, Position p, EventWriter<Died> deaths, Commands commands) {
        if (health.points() <= 0 && commands.despawn(self)) deaths.send(new Died((int) p.x()));
        else if (health.points() < 4) commands.setFor(self, new Stunned(9), 3);
    }

    @PerWorld
    static Score count(Removed<Health> gone, Score score) {
        return new Score(score.value() + gone.read().hashCode());
    }

    @PerWorld
    static void respawn(EventReader<Died> deaths, @With(Frozen.class) Query frozen, Rng random, Commands commands) {
        for (Died died : deaths) {
            Entity born =
                    commands.spawn(new Position(died.x(), 0), new Velocity(0, 1), new Health(random.nextInt(1, 30)));
            frozen.first().ifPresent(first -> commands.set(born, new Targets(first)));
        }
    }
}
