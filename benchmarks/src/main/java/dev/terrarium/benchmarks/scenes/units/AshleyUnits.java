package dev.terrarium.benchmarks.scenes.units;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Health;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Place;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Poisoned;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Slowed;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Speed;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Target;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Weapon;

/** The units in Ashley, with component mappers and families' arrays. */
final class AshleyUnits {
    private final Engine engine = new Engine();
    private final ComponentMapper<Place> places = ComponentMapper.getFor(Place.class);
    private final ComponentMapper<Speed> speeds = ComponentMapper.getFor(Speed.class);
    private final ComponentMapper<Target> targets = ComponentMapper.getFor(Target.class);
    private final ComponentMapper<Health> healths = ComponentMapper.getFor(Health.class);
    private final ComponentMapper<Weapon> weapons = ComponentMapper.getFor(Weapon.class);
    private final ComponentMapper<Slowed> slows = ComponentMapper.getFor(Slowed.class);
    private final ComponentMapper<Poisoned> poisons = ComponentMapper.getFor(Poisoned.class);
    private final ImmutableArray<Entity> units = engine.getEntitiesFor(
            Family.all(Place.class, Speed.class, Target.class, Weapon.class).get());
    private final ImmutableArray<Entity> slowed =
            engine.getEntitiesFor(Family.all(Speed.class, Slowed.class).get());
    private final ImmutableArray<Entity> poisoned =
            engine.getEntitiesFor(Family.all(Health.class, Poisoned.class).get());
    // The cheapest queue of events: arrays that are used again.
    private final Entity[] victims;
    private final int[] damages;
    private int hits;

    AshleyUnits(int count) {
        victims = new Entity[count];
        damages = new int[count];
        Entity[] all = new Entity[count];
        for (int n = 0; n < count; n++) {
            all[n] = new Entity();
            UnitParts.unit(n).forEach(all[n]::add);
            engine.addEntity(all[n]);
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
        for (int i = 0, size = units.size(); i < size; i++) {
            Entity entity = units.get(i);
            UnitParts.steer(places.get(entity), speeds.get(entity), places.get((Entity) targets.get(entity).entity));
        }
    }

    private void slow() {
        // Backwards, because a removal fills its gap with the last entity.
        for (int i = slowed.size() - 1; i >= 0; i--) {
            Entity entity = slowed.get(i);
            if (UnitParts.slow(speeds.get(entity), slows.get(entity))) {
                entity.remove(Slowed.class);
            }
        }
    }

    private void move() {
        for (int i = 0, size = units.size(); i < size; i++) {
            Entity entity = units.get(i);
            UnitParts.move(places.get(entity), speeds.get(entity));
        }
    }

    private void poison() {
        // Backwards, because a removal fills its gap with the last entity.
        for (int i = poisoned.size() - 1; i >= 0; i--) {
            Entity entity = poisoned.get(i);
            if (UnitParts.poison(healths.get(entity), poisons.get(entity))) {
                entity.remove(Poisoned.class);
            }
        }
    }

    private void strike() {
        for (int i = 0, size = units.size(); i < size; i++) {
            Entity entity = units.get(i);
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
                Poisoned running = poisons.get(victim);
                if (running == null) {
                    victim.add(new Poisoned().start());
                } else {
                    running.start();
                }
            } else {
                Slowed running = slows.get(victim);
                if (running == null) {
                    victim.add(new Slowed().start());
                } else {
                    running.start();
                }
            }
        }
        hits = 0;
    }

    private double digest() {
        double sum = 0;
        for (int i = 0, size = units.size(); i < size; i++) {
            Entity entity = units.get(i);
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
