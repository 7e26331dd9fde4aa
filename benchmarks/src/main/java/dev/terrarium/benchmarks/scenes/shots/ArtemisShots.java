package dev.terrarium.benchmarks.scenes.shots;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Age;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Drag;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Look;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Payload;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Place;
import dev.terrarium.benchmarks.scenes.shots.ShotParts.Speed;
import java.util.List;

/** The shots in Artemis-odb, with archetypes, mappers and pooled components, and each loop inlined as its weaver would. */
final class ArtemisShots {
    private final World world = new World();
    private final ComponentMapper<Place> places = world.getMapper(Place.class);
    private final ComponentMapper<Speed> speeds = world.getMapper(Speed.class);
    private final ComponentMapper<Look> looks = world.getMapper(Look.class);
    private final ComponentMapper<Age> ages = world.getMapper(Age.class);
    private final ComponentMapper<Payload> payloads = world.getMapper(Payload.class);
    private final ComponentMapper<Drag> drags = world.getMapper(Drag.class);
    // Moving and ageing share one list of entities, which saves keeping a second up to date.
    private final EntitySubscription shots = matching(List.of(Place.class, Speed.class, Age.class));
    private final EntitySubscription slowed = matching(List.of(Speed.class, Drag.class));
    private final Archetype bullet = new ArchetypeBuilder()
            .add(Place.class)
            .add(Speed.class)
            .add(Look.class)
            .add(Age.class)
            .build(world);
    private final Archetype rocket =
            new ArchetypeBuilder(bullet).add(Payload.class).build(world);
    private final int rate;
    private long tick;

    ArtemisShots(int rate) {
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
        world.process();
    }

    private EntitySubscription matching(List<Class<? extends Component>> components) {
        return world.getAspectSubscriptionManager().get(Aspect.all(components));
    }

    private void move() {
        IntBag matches = shots.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            ShotParts.move(places.get(entity), speeds.get(entity));
        }
    }

    private void slow() {
        IntBag matches = slowed.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            ShotParts.slow(speeds.get(entity), drags.get(entity));
        }
    }

    private void age() {
        IntBag matches = shots.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            int ticks = ++ages.get(entity).ticks;
            if (ticks == ShotPlan.SLOWS_AT) {
                drags.create(entity).set(ShotPlan.DRAG);
            } else if (ticks == ShotPlan.RECOVERS_AT) {
                drags.remove(entity);
            } else if (ticks == ShotPlan.DIES_AT) {
                world.delete(entity);
            }
        }
    }

    private void fire() {
        for (int n = 0; n < rate; n++) {
            int entity = world.create(ShotPlan.isRocket(n) ? rocket : bullet);
            places.get(entity).start(n, tick);
            speeds.get(entity).start(n);
            ages.get(entity).ticks = 0;
            if (ShotPlan.isRocket(n)) {
                looks.get(entity).set(ShotPlan.ROCKET);
                payloads.get(entity).start(n);
            } else {
                looks.get(entity).set(ShotPlan.BULLET);
            }
        }
    }

    private double digest() {
        double sum = 0;
        IntBag matches = shots.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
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
