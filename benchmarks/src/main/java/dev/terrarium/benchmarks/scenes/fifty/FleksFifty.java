package dev.terrarium.benchmarks.scenes.fifty;

import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.collection.MutableEntityBag;
import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Cooldown;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Fuel;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Heading;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Health;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Heat;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Mana;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Morale;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Place;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Score;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Shield;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Size;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Small;
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Speed;
import dev.terrarium.benchmarks.scenes.peers.FleksWorld;
import java.util.ArrayList;
import java.util.List;

/** The fifty systems in Fleks, with kept holders and families' arrays. */
final class FleksFifty {
    private final FleksWorld fleks = new FleksWorld(1024);
    private final ComponentsHolder<Place> places = fleks.holder(Place.TYPE);
    private final ComponentsHolder<Speed> speeds = fleks.holder(Speed.TYPE);
    private final ComponentsHolder<Heading> headings = fleks.holder(Heading.TYPE);
    private final ComponentsHolder<Heat> heats = fleks.holder(Heat.TYPE);
    private final ComponentsHolder<Fuel> fuels = fleks.holder(Fuel.TYPE);
    private final ComponentsHolder<Size> sizes = fleks.holder(Size.TYPE);
    private final ComponentsHolder<Health> healths = fleks.holder(Health.TYPE);
    private final ComponentsHolder<Shield> shields = fleks.holder(Shield.TYPE);
    private final ComponentsHolder<Mana> manas = fleks.holder(Mana.TYPE);
    private final ComponentsHolder<Cooldown> cooldowns = fleks.holder(Cooldown.TYPE);
    private final ComponentsHolder<Score> scores = fleks.holder(Score.TYPE);
    private final ComponentsHolder<Morale> morales = fleks.holder(Morale.TYPE);
    private final Family withPlaceSpeed = fleks.family(Place.TYPE, Speed.TYPE);
    private final Family withSpeed = fleks.family(Speed.TYPE);
    private final Family withHeading = fleks.family(Heading.TYPE);
    private final Family withHeat = fleks.family(Heat.TYPE);
    private final Family withFuel = fleks.family(Fuel.TYPE);
    private final Family withSize = fleks.family(Size.TYPE);
    private final Family withHealth = fleks.family(Health.TYPE);
    private final Family withShield = fleks.family(Shield.TYPE);
    private final Family withMana = fleks.family(Mana.TYPE);
    private final Family withCooldown = fleks.family(Cooldown.TYPE);
    private final Family withScore = fleks.family(Score.TYPE);
    private final Family withMorale = fleks.family(Morale.TYPE);
    private final Family withPlace = fleks.family(Place.TYPE);
    private final Family withSpeedHeadingFuel = fleks.family(Speed.TYPE, Heading.TYPE, Fuel.TYPE);
    private final Family withSpeedFuel = fleks.family(Speed.TYPE, Fuel.TYPE);
    private final Family withSpeedHeat = fleks.family(Speed.TYPE, Heat.TYPE);
    private final Family withHeatSize = fleks.family(Heat.TYPE, Size.TYPE);
    private final Family withSpeedHeading = fleks.family(Speed.TYPE, Heading.TYPE);
    private final Family withHeatHealth = fleks.family(Heat.TYPE, Health.TYPE);
    private final Family withShieldMana = fleks.family(Shield.TYPE, Mana.TYPE);
    private final Family withManaCooldown = fleks.family(Mana.TYPE, Cooldown.TYPE);
    private final Family withHealthMorale = fleks.family(Health.TYPE, Morale.TYPE);
    private final Family withScoreMorale = fleks.family(Score.TYPE, Morale.TYPE);
    private final Family withPlaceHeadingSize = fleks.family(Place.TYPE, Heading.TYPE, Size.TYPE);
    private final Family withHeatFuelSize = fleks.family(Heat.TYPE, Fuel.TYPE, Size.TYPE);
    private final Family withHealthShield = fleks.family(Health.TYPE, Shield.TYPE);
    private final Family withCooldownMorale = fleks.family(Cooldown.TYPE, Morale.TYPE);
    private final Family withPlaceScore = fleks.family(Place.TYPE, Score.TYPE);
    private final Family withPlaceHeat = fleks.family(Place.TYPE, Heat.TYPE);
    private final Family withSizeHealth = fleks.family(Size.TYPE, Health.TYPE);
    private final Family withHeadingMorale = fleks.family(Heading.TYPE, Morale.TYPE);
    private final Family withHeatShieldCooldown = fleks.family(Heat.TYPE, Shield.TYPE, Cooldown.TYPE);
    private final Family withFuelMana = fleks.family(Fuel.TYPE, Mana.TYPE);
    private final Family withSpeedSize = fleks.family(Speed.TYPE, Size.TYPE);
    private final Family withShieldScoreMorale = fleks.family(Shield.TYPE, Score.TYPE, Morale.TYPE);
    private final Family withHealthManaCooldown = fleks.family(Health.TYPE, Mana.TYPE, Cooldown.TYPE);
    private final Family withHeatCooldown = fleks.family(Heat.TYPE, Cooldown.TYPE);
    private final Family withPlaceFuelScore = fleks.family(Place.TYPE, Fuel.TYPE, Score.TYPE);
    private final Family withPlaceCooldown = fleks.family(Place.TYPE, Cooldown.TYPE);
    private final Family withHeatSizeShield = fleks.family(Heat.TYPE, Size.TYPE, Shield.TYPE);
    private final Family withPlaceSpeedHeading = fleks.family(Place.TYPE, Speed.TYPE, Heading.TYPE);
    private final Family withSpeedSizeHealth = fleks.family(Speed.TYPE, Size.TYPE, Health.TYPE);
    private final Family withManaCooldownScore = fleks.family(Mana.TYPE, Cooldown.TYPE, Score.TYPE);
    private final Family withShieldMorale = fleks.family(Shield.TYPE, Morale.TYPE);
    private final Family withHealthManaMorale = fleks.family(Health.TYPE, Mana.TYPE, Morale.TYPE);
    private final Family withFuelSize = fleks.family(Fuel.TYPE, Size.TYPE);
    private final Family withFuelMorale = fleks.family(Fuel.TYPE, Morale.TYPE);
    private final Family withSpeedManaMorale = fleks.family(Speed.TYPE, Mana.TYPE, Morale.TYPE);
    private final List<Small<?>> parts = new ArrayList<>();

    FleksFifty(int count) {
        for (int n = 0; n < count; n++) {
            List<Small<?>> own = FiftyParts.of(n);
            parts.addAll(own);
            fleks.create(List.copyOf(own));
        }
    }

    Job job() {
        return new Job(this::tick, () -> FiftyParts.digest(parts));
    }

    private void tick() {
        move();
        fall();
        drag();
        turn();
        cool();
        refuel();
        shrink();
        heal();
        recharge();
        meditate();
        countDown();
        survive();
        calm();
        recentre();
        thrust();
        burnFuel();
        rub();
        expand();
        veer();
        scorch();
        absorb();
        cast();
        cheer();
        reward();
        drift();
        rise();
        evaporate();
        shelter();
        hasten();
        explore();
        bask();
        swell();
        panic();
        overload();
        distil();
        resist();
        boast();
        mend();
        jam();
        scavenge();
        recoil();
        radiate();
        align();
        crash();
        combo();
        brace();
        inspire();
        load();
        fret();
        dash();
    }

    private void move() {
        MutableEntityBag matches = withPlaceSpeed.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.move(places.get(entity), speeds.get(entity));
        }
    }

    private void fall() {
        MutableEntityBag matches = withSpeed.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.fall(speeds.get(entity));
        }
    }

    private void drag() {
        MutableEntityBag matches = withSpeed.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.drag(speeds.get(entity));
        }
    }

    private void turn() {
        MutableEntityBag matches = withHeading.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.turn(headings.get(entity));
        }
    }

    private void cool() {
        MutableEntityBag matches = withHeat.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.cool(heats.get(entity));
        }
    }

    private void refuel() {
        MutableEntityBag matches = withFuel.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.refuel(fuels.get(entity));
        }
    }

    private void shrink() {
        MutableEntityBag matches = withSize.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.shrink(sizes.get(entity));
        }
    }

    private void heal() {
        MutableEntityBag matches = withHealth.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.heal(healths.get(entity));
        }
    }

    private void recharge() {
        MutableEntityBag matches = withShield.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.recharge(shields.get(entity));
        }
    }

    private void meditate() {
        MutableEntityBag matches = withMana.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.meditate(manas.get(entity));
        }
    }

    private void countDown() {
        MutableEntityBag matches = withCooldown.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.countDown(cooldowns.get(entity));
        }
    }

    private void survive() {
        MutableEntityBag matches = withScore.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.survive(scores.get(entity));
        }
    }

    private void calm() {
        MutableEntityBag matches = withMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.calm(morales.get(entity));
        }
    }

    private void recentre() {
        MutableEntityBag matches = withPlace.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.recentre(places.get(entity));
        }
    }

    private void thrust() {
        MutableEntityBag matches = withSpeedHeadingFuel.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.thrust(speeds.get(entity), fuels.get(entity), headings.get(entity));
        }
    }

    private void burnFuel() {
        MutableEntityBag matches = withSpeedFuel.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.burnFuel(fuels.get(entity), speeds.get(entity));
        }
    }

    private void rub() {
        MutableEntityBag matches = withSpeedHeat.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.rub(heats.get(entity), speeds.get(entity));
        }
    }

    private void expand() {
        MutableEntityBag matches = withHeatSize.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.expand(sizes.get(entity), heats.get(entity));
        }
    }

    private void veer() {
        MutableEntityBag matches = withSpeedHeading.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.veer(headings.get(entity), speeds.get(entity));
        }
    }

    private void scorch() {
        MutableEntityBag matches = withHeatHealth.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.scorch(healths.get(entity), heats.get(entity));
        }
    }

    private void absorb() {
        MutableEntityBag matches = withShieldMana.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.absorb(shields.get(entity), manas.get(entity));
        }
    }

    private void cast() {
        MutableEntityBag matches = withManaCooldown.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.cast(manas.get(entity), cooldowns.get(entity));
        }
    }

    private void cheer() {
        MutableEntityBag matches = withHealthMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.cheer(morales.get(entity), healths.get(entity));
        }
    }

    private void reward() {
        MutableEntityBag matches = withScoreMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.reward(scores.get(entity), morales.get(entity));
        }
    }

    private void drift() {
        MutableEntityBag matches = withPlaceHeadingSize.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.drift(places.get(entity), headings.get(entity), sizes.get(entity));
        }
    }

    private void rise() {
        MutableEntityBag matches = withSpeedHeat.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.rise(speeds.get(entity), heats.get(entity));
        }
    }

    private void evaporate() {
        MutableEntityBag matches = withHeatFuelSize.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.evaporate(fuels.get(entity), heats.get(entity), sizes.get(entity));
        }
    }

    private void shelter() {
        MutableEntityBag matches = withHealthShield.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.shelter(healths.get(entity), shields.get(entity));
        }
    }

    private void hasten() {
        MutableEntityBag matches = withCooldownMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.hasten(cooldowns.get(entity), morales.get(entity));
        }
    }

    private void explore() {
        MutableEntityBag matches = withPlaceScore.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.explore(scores.get(entity), places.get(entity));
        }
    }

    private void bask() {
        MutableEntityBag matches = withPlaceHeat.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.bask(heats.get(entity), places.get(entity));
        }
    }

    private void swell() {
        MutableEntityBag matches = withSizeHealth.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.swell(sizes.get(entity), healths.get(entity));
        }
    }

    private void panic() {
        MutableEntityBag matches = withHeadingMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.panic(headings.get(entity), morales.get(entity));
        }
    }

    private void overload() {
        MutableEntityBag matches = withHeatShieldCooldown.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.overload(shields.get(entity), heats.get(entity), cooldowns.get(entity));
        }
    }

    private void distil() {
        MutableEntityBag matches = withFuelMana.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.distil(manas.get(entity), fuels.get(entity));
        }
    }

    private void resist() {
        MutableEntityBag matches = withSpeedSize.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.resist(speeds.get(entity), sizes.get(entity));
        }
    }

    private void boast() {
        MutableEntityBag matches = withShieldScoreMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.boast(morales.get(entity), scores.get(entity), shields.get(entity));
        }
    }

    private void mend() {
        MutableEntityBag matches = withHealthManaCooldown.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.mend(healths.get(entity), manas.get(entity), cooldowns.get(entity));
        }
    }

    private void jam() {
        MutableEntityBag matches = withHeatCooldown.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.jam(cooldowns.get(entity), heats.get(entity));
        }
    }

    private void scavenge() {
        MutableEntityBag matches = withPlaceFuelScore.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.scavenge(fuels.get(entity), places.get(entity), scores.get(entity));
        }
    }

    private void recoil() {
        MutableEntityBag matches = withPlaceCooldown.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.recoil(places.get(entity), cooldowns.get(entity));
        }
    }

    private void radiate() {
        MutableEntityBag matches = withHeatSizeShield.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.radiate(heats.get(entity), sizes.get(entity), shields.get(entity));
        }
    }

    private void align() {
        MutableEntityBag matches = withPlaceSpeedHeading.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.align(headings.get(entity), places.get(entity), speeds.get(entity));
        }
    }

    private void crash() {
        MutableEntityBag matches = withSpeedSizeHealth.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.crash(healths.get(entity), speeds.get(entity), sizes.get(entity));
        }
    }

    private void combo() {
        MutableEntityBag matches = withManaCooldownScore.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.combo(scores.get(entity), cooldowns.get(entity), manas.get(entity));
        }
    }

    private void brace() {
        MutableEntityBag matches = withShieldMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.brace(shields.get(entity), morales.get(entity));
        }
    }

    private void inspire() {
        MutableEntityBag matches = withHealthManaMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.inspire(manas.get(entity), morales.get(entity), healths.get(entity));
        }
    }

    private void load() {
        MutableEntityBag matches = withFuelSize.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.load(sizes.get(entity), fuels.get(entity));
        }
    }

    private void fret() {
        MutableEntityBag matches = withFuelMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.fret(morales.get(entity), fuels.get(entity));
        }
    }

    private void dash() {
        MutableEntityBag matches = withSpeedManaMorale.getMutableEntities();
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            Entity entity = entities[i];
            FiftyPeerRules.dash(speeds.get(entity), manas.get(entity), morales.get(entity));
        }
    }
}
