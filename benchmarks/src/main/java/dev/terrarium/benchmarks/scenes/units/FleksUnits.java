package dev.terrarium.benchmarks.scenes.units;

import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.collection.MutableEntityBag;
import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.peers.FleksWorld;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Health;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Place;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Poisoned;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Slowed;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Speed;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Target;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Weapon;

/** The units in Fleks, with kept holders and families' arrays. */
final class FleksUnits {
    private final FleksWorld fleks = new FleksWorld(1024);
    private final ComponentsHolder<Place> places = fleks.holder(Place.TYPE);
    private final ComponentsHolder<Speed> speeds = fleks.holder(Speed.TYPE);
    private final ComponentsHolder<Target> targets = fleks.holder(Target.TYPE);
    private final ComponentsHolder<Health> healths = fleks.holder(Health.TYPE);
    private final ComponentsHolder<Weapon> weapons = fleks.holder(Weapon.TYPE);
    private final ComponentsHolder<Slowed> slows = fleks.holder(Slowed.TYPE);
    private final ComponentsHolder<Poisoned> poisons = fleks.holder(Poisoned.TYPE);
    private final Family units = fleks.family(Place.TYPE, Speed.TYPE, Target.TYPE, Weapon.TYPE);
    private final Family slowed = fleks.family(Speed.TYPE, Slowed.TYPE);
    private final Family poisoned = fleks.family(Health.TYPE, Poisoned.TYPE);
    // The cheapest queue of events: arrays that are used again.
    private final Entity[] victims;
    private final int[] damages;
    private int hits;

    FleksUnits(int count) {
        victims = new Entity[count];
        damages = new int[count];
        Entity[] all = new Entity[count];
        for (int n = 0; n < count; n++) {
            all[n] = fleks.create(UnitParts.unit(n));
        }
        int[] chased = UnitPlan.targets(count);
        for (int n = 0; n < count; n++) {
            targets.get(all[n]).entity = all[chased[n]];
        }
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
    }

    private void steer() {
        MutableEntityBag matches = units.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            UnitParts.steer(places.get(entity), speeds.get(entity), places.get((Entity) targets.get(entity).entity));
        }
    }

    private void slow() {
        MutableEntityBag matches = slowed.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            if (UnitParts.slow(speeds.get(entity), slows.get(entity))) {
                fleks.remove(entity, slows, Slowed.TYPE);
            }
        }
    }

    private void move() {
        MutableEntityBag matches = units.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            UnitParts.move(places.get(entity), speeds.get(entity));
        }
    }

    private void poison() {
        MutableEntityBag matches = poisoned.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            if (UnitParts.poison(healths.get(entity), poisons.get(entity))) {
                fleks.remove(entity, poisons, Poisoned.TYPE);
            }
        }
    }

    private void strike() {
        MutableEntityBag matches = units.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            Weapon weapon = weapons.get(entity);
            if (UnitParts.strike(weapon)) {
                victims[hits] = (Entity) targets.get(entity).entity;
                damages[hits++] = weapon.damage;
            }
        }
    }

    private void hurt() {
        for (int hit = 0; hit < hits; hit++) {
            Entity victim = victims[hit];
            healths.get(victim).points -= damages[hit];
            if (UnitPlan.poisons(damages[hit])) {
                Poisoned running = poisons.getOrNull(victim);
                if (running == null) {
                    fleks.add(victim, poisons, Poisoned.TYPE, new Poisoned().start());
                } else {
                    running.start();
                }
            } else {
                Slowed running = slows.getOrNull(victim);
                if (running == null) {
                    fleks.add(victim, slows, Slowed.TYPE, new Slowed().start());
                } else {
                    running.start();
                }
            }
        }
        hits = 0;
    }

    private double digest() {
        double sum = 0;
        MutableEntityBag matches = units.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            sum += UnitParts.digest(
                    places.get(entity),
                    healths.get(entity),
                    weapons.get(entity),
                    slows.getOrNull(entity),
                    poisons.getOrNull(entity));
        }
        return sum;
    }
}
