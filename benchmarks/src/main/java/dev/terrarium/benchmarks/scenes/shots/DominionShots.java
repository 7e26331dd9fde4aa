package dev.terrarium.benchmarks.scenes.shots;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Age;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Drag;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Look;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Payload;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Place;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Speed;
import java.util.ArrayList;
import java.util.List;

/** The shots in Dominion, with prepared compositions. A change moves an entity between chunks, so it waits for the loop's end. */
final class DominionShots {
    private final Dominion dominion = Dominion.create();
    private final Composition.Of4<Place, Speed, Look, Age> bullet =
            dominion.composition().of(Place.class, Speed.class, Look.class, Age.class);
    private final Composition.Of5<Place, Speed, Look, Age, Payload> rocket =
            dominion.composition().of(Place.class, Speed.class, Look.class, Age.class, Payload.class);
    private final Composition.ByAdding1AndRemoving<Drag> addDrag =
            dominion.composition().byAdding1AndRemoving(Drag.class);
    private final Composition.ByRemoving removeDrag = dominion.composition().byRemoving(Drag.class);
    private final List<Entity> slowing = new ArrayList<>();
    private final List<Entity> recovering = new ArrayList<>();
    private final List<Entity> dying = new ArrayList<>();
    private final int rate;
    private long tick;

    DominionShots(int rate) {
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
        change();
        fire();
    }

    private void move() {
        for (Results.With2<Place, Speed> match : dominion.findCompositionsWith(Place.class, Speed.class)) {
            ShotParts.move(match.comp1(), match.comp2());
        }
    }

    private void slow() {
        for (Results.With2<Speed, Drag> match : dominion.findCompositionsWith(Speed.class, Drag.class)) {
            ShotParts.slow(match.comp1(), match.comp2());
        }
    }

    private void age() {
        for (Results.With1<Age> match : dominion.findEntitiesWith(Age.class)) {
            int ticks = ++match.comp().ticks;
            if (ticks == ShotPlan.SLOWS_AT) {
                slowing.add(match.entity());
            } else if (ticks == ShotPlan.RECOVERS_AT) {
                recovering.add(match.entity());
            } else if (ticks == ShotPlan.DIES_AT) {
                dying.add(match.entity());
            }
        }
    }

    private void change() {
        for (Entity entity : slowing) {
            dominion.modifyEntity(addDrag.withValue(entity, ShotParts.DRAG));
        }
        for (Entity entity : recovering) {
            dominion.modifyEntity(removeDrag.withValue(entity));
        }
        for (Entity entity : dying) {
            dominion.deleteEntity(entity);
        }
        slowing.clear();
        recovering.clear();
        dying.clear();
    }

    private void fire() {
        for (int n = 0; n < rate; n++) {
            Place place = new Place().start(n, tick);
            Speed speed = new Speed().start(n);
            dominion.createPreparedEntity(
                    ShotPlan.isRocket(n)
                            ? rocket.withValue(place, speed, ShotParts.ROCKET, new Age(), new Payload().start(n))
                            : bullet.withValue(place, speed, ShotParts.BULLET, new Age()));
        }
    }

    private double digest() {
        double sum = 0;
        for (Results.With4<Place, Speed, Look, Age> match :
                dominion.findEntitiesWith(Place.class, Speed.class, Look.class, Age.class)) {
            Entity entity = match.entity();
            sum += ShotParts.digest(
                    match.comp1(),
                    match.comp2(),
                    match.comp3(),
                    match.comp4(),
                    entity.has(Payload.class) ? entity.get(Payload.class) : null,
                    entity.has(Drag.class) ? entity.get(Drag.class) : null);
        }
        return sum;
    }
}
