package dev.terrarium.benchmarks.scenes.shots;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Age;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Drag;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Look;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Payload;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Place;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Speed;

/** The shots in Ashley, with component mappers and families' arrays. */
final class AshleyShots {
    private final Engine engine = new Engine();
    private final ComponentMapper<Place> places = ComponentMapper.getFor(Place.class);
    private final ComponentMapper<Speed> speeds = ComponentMapper.getFor(Speed.class);
    private final ComponentMapper<Look> looks = ComponentMapper.getFor(Look.class);
    private final ComponentMapper<Age> ages = ComponentMapper.getFor(Age.class);
    private final ComponentMapper<Payload> payloads = ComponentMapper.getFor(Payload.class);
    private final ComponentMapper<Drag> drags = ComponentMapper.getFor(Drag.class);
    // Moving and ageing share one list of entities, which saves keeping a second up to date.
    private final ImmutableArray<Entity> shots = engine.getEntitiesFor(
            Family.all(Place.class, Speed.class, Age.class).get());
    private final ImmutableArray<Entity> slowed =
            engine.getEntitiesFor(Family.all(Speed.class, Drag.class).get());
    private final int rate;
    private long tick;

    AshleyShots(int rate) {
        this.rate = rate;
    }

    Job job() {
        return new Job(this::tick, this::digest);
    }

    private void tick() {
        tick++;
        move();
        slow();
        age();
        fire();
    }

    private void move() {
        for (int i = 0, size = shots.size(); i < size; i++) {
            Entity entity = shots.get(i);
            ShotParts.move(places.get(entity), speeds.get(entity));
        }
    }

    private void slow() {
        for (int i = 0, size = slowed.size(); i < size; i++) {
            Entity entity = slowed.get(i);
            ShotParts.slow(speeds.get(entity), drags.get(entity));
        }
    }

    private void age() {
        // Backwards, because a removal fills its gap with the last entity.
        for (int i = shots.size() - 1; i >= 0; i--) {
            Entity entity = shots.get(i);
            int ticks = ++ages.get(entity).ticks;
            if (ticks == ShotPlan.SLOWS_AT) {
                entity.add(ShotParts.DRAG);
            } else if (ticks == ShotPlan.RECOVERS_AT) {
                entity.remove(Drag.class);
            } else if (ticks == ShotPlan.DIES_AT) {
                engine.removeEntity(entity);
            }
        }
    }

    private void fire() {
        for (int n = 0; n < rate; n++) {
            Entity entity = new Entity()
                    .add(new Place().start(n, tick))
                    .add(new Speed().start(n))
                    .add(new Age());
            if (ShotPlan.isRocket(n)) {
                entity.add(ShotParts.ROCKET).add(new Payload().start(n));
            } else {
                entity.add(ShotParts.BULLET);
            }
            engine.addEntity(entity);
        }
    }

    private double digest() {
        double sum = 0;
        for (int i = 0, size = shots.size(); i < size; i++) {
            Entity entity = shots.get(i);
            sum += ShotParts.digest(
                    places.get(entity),
                    speeds.get(entity),
                    looks.get(entity),
                    ages.get(entity),
                    payloads.get(entity),
                    drags.get(entity));
        }
        return sum;
    }
}
