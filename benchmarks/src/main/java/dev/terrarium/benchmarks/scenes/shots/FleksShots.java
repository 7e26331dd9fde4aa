package dev.terrarium.benchmarks.scenes.shots;

import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.collection.MutableEntityBag;
import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.peers.FleksWorld;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Age;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Drag;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Look;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Payload;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Place;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Speed;
import kotlin.Unit;

/** The shots in Fleks, with kept holders and families' arrays. */
final class FleksShots {
    private final FleksWorld fleks = new FleksWorld(1024);
    private final ComponentsHolder<Place> places = fleks.holder(Place.TYPE);
    private final ComponentsHolder<Speed> speeds = fleks.holder(Speed.TYPE);
    private final ComponentsHolder<Look> looks = fleks.holder(Look.TYPE);
    private final ComponentsHolder<Age> ages = fleks.holder(Age.TYPE);
    private final ComponentsHolder<Payload> payloads = fleks.holder(Payload.TYPE);
    private final ComponentsHolder<Drag> drags = fleks.holder(Drag.TYPE);
    // Moving and ageing share one list of entities, which saves keeping a second up to date.
    private final Family shots = fleks.family(Place.TYPE, Speed.TYPE, Age.TYPE);
    private final Family slowed = fleks.family(Speed.TYPE, Drag.TYPE);
    private final int rate;
    private long tick;

    FleksShots(int rate) {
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
        MutableEntityBag matches = shots.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            ShotParts.move(places.get(entity), speeds.get(entity));
        }
    }

    private void slow() {
        MutableEntityBag matches = slowed.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            ShotParts.slow(speeds.get(entity), drags.get(entity));
        }
    }

    private void age() {
        MutableEntityBag matches = shots.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            int ticks = ++ages.get(entity).ticks;
            if (ticks == ShotPlan.SLOWS_AT) {
                fleks.add(entity, drags, Drag.TYPE, ShotParts.DRAG);
            } else if (ticks == ShotPlan.RECOVERS_AT) {
                fleks.remove(entity, drags, Drag.TYPE);
            } else if (ticks == ShotPlan.DIES_AT) {
                fleks.world.minusAssign(entity);
            }
        }
    }

    private void fire() {
        for (int shot = 0; shot < rate; shot++) {
            int n = shot;
            fleks.service.create((context, entity) -> {
                fleks.attach(entity, places, Place.TYPE, new Place().start(n, tick));
                fleks.attach(entity, speeds, Speed.TYPE, new Speed().start(n));
                fleks.attach(entity, ages, Age.TYPE, new Age());
                if (ShotPlan.isRocket(n)) {
                    fleks.attach(entity, looks, Look.TYPE, ShotParts.ROCKET);
                    fleks.attach(entity, payloads, Payload.TYPE, new Payload().start(n));
                } else {
                    fleks.attach(entity, looks, Look.TYPE, ShotParts.BULLET);
                }
                return Unit.INSTANCE;
            });
        }
    }

    private double digest() {
        double sum = 0;
        MutableEntityBag matches = shots.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            sum += ShotParts.digest(
                    places.get(entity),
                    speeds.get(entity),
                    looks.get(entity),
                    ages.get(entity),
                    payloads.getOrNull(entity),
                    drags.getOrNull(entity));
        }
        return sum;
    }
}
