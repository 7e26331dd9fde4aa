package dev.terrarium.benchmarks.scenes.units;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Health;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Place;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Poisoned;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Slowed;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Speed;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Target;
import dev.terrarium.benchmarks.scenes.units.UnitParts.Weapon;
import java.util.ArrayList;
import java.util.List;

/** The units in Dominion, with prepared compositions. A change moves an entity between chunks, so it waits for the loop's end. */
final class DominionUnits {
    private final Dominion dominion = Dominion.create();
    private final Composition.ByAdding1AndRemoving<Slowed> addSlowed =
            dominion.composition().byAdding1AndRemoving(Slowed.class);
    private final Composition.ByRemoving removeSlowed = dominion.composition().byRemoving(Slowed.class);
    private final Composition.ByAdding1AndRemoving<Poisoned> addPoisoned =
            dominion.composition().byAdding1AndRemoving(Poisoned.class);
    private final Composition.ByRemoving removePoisoned = dominion.composition().byRemoving(Poisoned.class);
    private final List<Entity> expired = new ArrayList<>();
    // The cheapest queue of events: arrays that are used again.
    private final Entity[] victims;
    private final int[] damages;
    private int hits;

    DominionUnits(int count) {
        victims = new Entity[count];
        damages = new int[count];
        Entity[] all = new Entity[count];
        for (int n = 0; n < count; n++) {
            all[n] = dominion.createEntity(UnitParts.unit(n).toArray());
        }
        int[] chased = UnitPlan.targets(count);
        for (int n = 0; n < count; n++) {
            all[n].get(Target.class).entity = all[chased[n]];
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
        for (Results.With3<Place, Speed, Target> match :
                dominion.findCompositionsWith(Place.class, Speed.class, Target.class)) {
            UnitParts.steer(match.comp1(), match.comp2(), ((Entity) match.comp3().entity).get(Place.class));
        }
    }

    private void slow() {
        for (Results.With2<Speed, Slowed> match : dominion.findEntitiesWith(Speed.class, Slowed.class)) {
            if (UnitParts.slow(match.comp1(), match.comp2())) {
                expired.add(match.entity());
            }
        }
        expire(removeSlowed);
    }

    private void move() {
        for (Results.With2<Place, Speed> match : dominion.findCompositionsWith(Place.class, Speed.class)) {
            UnitParts.move(match.comp1(), match.comp2());
        }
    }

    private void poison() {
        for (Results.With2<Health, Poisoned> match : dominion.findEntitiesWith(Health.class, Poisoned.class)) {
            if (UnitParts.poison(match.comp1(), match.comp2())) {
                expired.add(match.entity());
            }
        }
        expire(removePoisoned);
    }

    private void expire(Composition.ByRemoving removal) {
        for (Entity entity : expired) {
            dominion.modifyEntity(removal.withValue(entity));
        }
        expired.clear();
    }

    private void strike() {
        for (Results.With2<Weapon, Target> match : dominion.findCompositionsWith(Weapon.class, Target.class)) {
            if (UnitParts.strike(match.comp1())) {
                victims[hits] = (Entity) match.comp2().entity;
                damages[hits++] = match.comp1().damage;
            }
        }
    }

    private void hurt() {
        for (int hit = 0; hit < hits; hit++) {
            Entity victim = victims[hit];
            victim.get(Health.class).points -= damages[hit];
            if (UnitPlan.poisons(damages[hit])) {
                if (victim.has(Poisoned.class)) {
                    victim.get(Poisoned.class).start();
                } else {
                    dominion.modifyEntity(addPoisoned.withValue(victim, new Poisoned().start()));
                }
            } else {
                if (victim.has(Slowed.class)) {
                    victim.get(Slowed.class).start();
                } else {
                    dominion.modifyEntity(addSlowed.withValue(victim, new Slowed().start()));
                }
            }
        }
        hits = 0;
    }

    private double digest() {
        double sum = 0;
        for (Results.With3<Place, Health, Weapon> match :
                dominion.findEntitiesWith(Place.class, Health.class, Weapon.class)) {
            Entity entity = match.entity();
            sum += UnitParts.digest(
                    match.comp1(),
                    match.comp2(),
                    match.comp3(),
                    entity.has(Slowed.class) ? entity.get(Slowed.class) : null,
                    entity.has(Poisoned.class) ? entity.get(Poisoned.class) : null);
        }
        return sum;
    }
}
