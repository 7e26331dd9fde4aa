package dev.terrarium.benchmarks.scenes.units;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Health;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Place;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Poisoned;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Slowed;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Speed;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Target;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Weapon;
import java.util.List;

/** The units in Artemis-odb, with archetypes, mappers and pooled components, and each loop inlined as its weaver would. */
final class ArtemisUnits {
    private final World world = new World();
    private final ComponentMapper<Place> places = world.getMapper(Place.class);
    private final ComponentMapper<Speed> speeds = world.getMapper(Speed.class);
    private final ComponentMapper<Target> targets = world.getMapper(Target.class);
    private final ComponentMapper<Health> healths = world.getMapper(Health.class);
    private final ComponentMapper<Weapon> weapons = world.getMapper(Weapon.class);
    private final ComponentMapper<Slowed> slows = world.getMapper(Slowed.class);
    private final ComponentMapper<Poisoned> poisons = world.getMapper(Poisoned.class);
    private final EntitySubscription units = matching(List.of(Place.class, Speed.class, Target.class, Weapon.class));
    private final EntitySubscription slowed = matching(List.of(Speed.class, Slowed.class));
    private final EntitySubscription poisoned = matching(List.of(Health.class, Poisoned.class));
    // The cheapest queue of events: arrays that are used again.
    private final int[] victims;
    private final int[] damages;
    private int hits;

    ArtemisUnits(int count) {
        victims = new int[count];
        damages = new int[count];
        int[] all = new int[count];
        Archetype unit = new ArchetypeBuilder()
                .add(Place.class)
                .add(Speed.class)
                .add(Target.class)
                .add(Health.class)
                .add(Weapon.class)
                .build(world);
        for (int n = 0; n < count; n++) {
            all[n] = world.create(unit);
            places.get(all[n]).start(n);
            weapons.get(all[n]).start(n);
        }
        int[] chased = UnitPlan.targets(count);
        for (int n = 0; n < count; n++) {
            targets.get(all[n]).id = all[chased[n]];
        }
        world.process();
    }

    Job job() {
        return new Job(this::tick, this::digest);
    }

    private void tick() {
        steer();
        slow();
        move();
        poison();
        strike();
        hurt();
        world.process();
    }

    private EntitySubscription matching(List<Class<? extends Component>> components) {
        return world.getAspectSubscriptionManager().get(Aspect.all(components));
    }

    private void steer() {
        IntBag matches = units.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            UnitParts.steer(places.get(entity), speeds.get(entity), places.get(targets.get(entity).id));
        }
    }

    private void slow() {
        IntBag matches = slowed.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            if (UnitParts.slow(speeds.get(entity), slows.get(entity))) {
                slows.remove(entity);
            }
        }
    }

    private void move() {
        IntBag matches = units.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            UnitParts.move(places.get(entity), speeds.get(entity));
        }
    }

    private void poison() {
        IntBag matches = poisoned.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            if (UnitParts.poison(healths.get(entity), poisons.get(entity))) {
                poisons.remove(entity);
            }
        }
    }

    private void strike() {
        IntBag matches = units.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            Weapon weapon = weapons.get(entity);
            if (UnitParts.strike(weapon)) {
                victims[hits] = targets.get(entity).id;
                damages[hits++] = weapon.damage;
            }
        }
    }

    private void hurt() {
        for (int hit = 0; hit < hits; hit++) {
            int victim = victims[hit];
            healths.get(victim).points -= damages[hit];
            if (UnitPlan.poisons(damages[hit])) {
                poisons.create(victim).start();
            } else {
                slows.create(victim).start();
            }
        }
        hits = 0;
    }

    private double digest() {
        double sum = 0;
        IntBag matches = units.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            sum += UnitParts.digest(
                    places.get(entity),
                    healths.get(entity),
                    weapons.get(entity),
                    slows.get(entity),
                    poisons.get(entity));
        }
        return sum;
    }
}
