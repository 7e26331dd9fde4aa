package dev.terrarium.benchmarks.scenes.fifty;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Results;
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
import java.util.ArrayList;
import java.util.List;

/** The fifty systems in Dominion. No entity changes its components, so each query is made once and kept. */
final class DominionFifty {
    private final Results<Results.With2<Place, Speed>> withPlaceSpeed;
    private final Results<Speed> withSpeed;
    private final Results<Heading> withHeading;
    private final Results<Heat> withHeat;
    private final Results<Fuel> withFuel;
    private final Results<Size> withSize;
    private final Results<Health> withHealth;
    private final Results<Shield> withShield;
    private final Results<Mana> withMana;
    private final Results<Cooldown> withCooldown;
    private final Results<Score> withScore;
    private final Results<Morale> withMorale;
    private final Results<Place> withPlace;
    private final Results<Results.With3<Speed, Heading, Fuel>> withSpeedHeadingFuel;
    private final Results<Results.With2<Speed, Fuel>> withSpeedFuel;
    private final Results<Results.With2<Speed, Heat>> withSpeedHeat;
    private final Results<Results.With2<Heat, Size>> withHeatSize;
    private final Results<Results.With2<Speed, Heading>> withSpeedHeading;
    private final Results<Results.With2<Heat, Health>> withHeatHealth;
    private final Results<Results.With2<Shield, Mana>> withShieldMana;
    private final Results<Results.With2<Mana, Cooldown>> withManaCooldown;
    private final Results<Results.With2<Health, Morale>> withHealthMorale;
    private final Results<Results.With2<Score, Morale>> withScoreMorale;
    private final Results<Results.With3<Place, Heading, Size>> withPlaceHeadingSize;
    private final Results<Results.With3<Heat, Fuel, Size>> withHeatFuelSize;
    private final Results<Results.With2<Health, Shield>> withHealthShield;
    private final Results<Results.With2<Cooldown, Morale>> withCooldownMorale;
    private final Results<Results.With2<Place, Score>> withPlaceScore;
    private final Results<Results.With2<Place, Heat>> withPlaceHeat;
    private final Results<Results.With2<Size, Health>> withSizeHealth;
    private final Results<Results.With2<Heading, Morale>> withHeadingMorale;
    private final Results<Results.With3<Heat, Shield, Cooldown>> withHeatShieldCooldown;
    private final Results<Results.With2<Fuel, Mana>> withFuelMana;
    private final Results<Results.With2<Speed, Size>> withSpeedSize;
    private final Results<Results.With3<Shield, Score, Morale>> withShieldScoreMorale;
    private final Results<Results.With3<Health, Mana, Cooldown>> withHealthManaCooldown;
    private final Results<Results.With2<Heat, Cooldown>> withHeatCooldown;
    private final Results<Results.With3<Place, Fuel, Score>> withPlaceFuelScore;
    private final Results<Results.With2<Place, Cooldown>> withPlaceCooldown;
    private final Results<Results.With3<Heat, Size, Shield>> withHeatSizeShield;
    private final Results<Results.With3<Place, Speed, Heading>> withPlaceSpeedHeading;
    private final Results<Results.With3<Speed, Size, Health>> withSpeedSizeHealth;
    private final Results<Results.With3<Mana, Cooldown, Score>> withManaCooldownScore;
    private final Results<Results.With2<Shield, Morale>> withShieldMorale;
    private final Results<Results.With3<Health, Mana, Morale>> withHealthManaMorale;
    private final Results<Results.With2<Fuel, Size>> withFuelSize;
    private final Results<Results.With2<Fuel, Morale>> withFuelMorale;
    private final Results<Results.With3<Speed, Mana, Morale>> withSpeedManaMorale;
    private final List<Small<?>> parts = new ArrayList<>();

    DominionFifty(int count) {
        Dominion dominion = Dominion.create();
        for (int n = 0; n < count; n++) {
            List<Small<?>> own = FiftyParts.of(n);
            parts.addAll(own);
            dominion.createEntity(own.toArray());
        }
        withPlaceSpeed = dominion.findCompositionsWith(Place.class, Speed.class);
        withSpeed = dominion.findCompositionsWith(Speed.class);
        withHeading = dominion.findCompositionsWith(Heading.class);
        withHeat = dominion.findCompositionsWith(Heat.class);
        withFuel = dominion.findCompositionsWith(Fuel.class);
        withSize = dominion.findCompositionsWith(Size.class);
        withHealth = dominion.findCompositionsWith(Health.class);
        withShield = dominion.findCompositionsWith(Shield.class);
        withMana = dominion.findCompositionsWith(Mana.class);
        withCooldown = dominion.findCompositionsWith(Cooldown.class);
        withScore = dominion.findCompositionsWith(Score.class);
        withMorale = dominion.findCompositionsWith(Morale.class);
        withPlace = dominion.findCompositionsWith(Place.class);
        withSpeedHeadingFuel = dominion.findCompositionsWith(Speed.class, Heading.class, Fuel.class);
        withSpeedFuel = dominion.findCompositionsWith(Speed.class, Fuel.class);
        withSpeedHeat = dominion.findCompositionsWith(Speed.class, Heat.class);
        withHeatSize = dominion.findCompositionsWith(Heat.class, Size.class);
        withSpeedHeading = dominion.findCompositionsWith(Speed.class, Heading.class);
        withHeatHealth = dominion.findCompositionsWith(Heat.class, Health.class);
        withShieldMana = dominion.findCompositionsWith(Shield.class, Mana.class);
        withManaCooldown = dominion.findCompositionsWith(Mana.class, Cooldown.class);
        withHealthMorale = dominion.findCompositionsWith(Health.class, Morale.class);
        withScoreMorale = dominion.findCompositionsWith(Score.class, Morale.class);
        withPlaceHeadingSize = dominion.findCompositionsWith(Place.class, Heading.class, Size.class);
        withHeatFuelSize = dominion.findCompositionsWith(Heat.class, Fuel.class, Size.class);
        withHealthShield = dominion.findCompositionsWith(Health.class, Shield.class);
        withCooldownMorale = dominion.findCompositionsWith(Cooldown.class, Morale.class);
        withPlaceScore = dominion.findCompositionsWith(Place.class, Score.class);
        withPlaceHeat = dominion.findCompositionsWith(Place.class, Heat.class);
        withSizeHealth = dominion.findCompositionsWith(Size.class, Health.class);
        withHeadingMorale = dominion.findCompositionsWith(Heading.class, Morale.class);
        withHeatShieldCooldown = dominion.findCompositionsWith(Heat.class, Shield.class, Cooldown.class);
        withFuelMana = dominion.findCompositionsWith(Fuel.class, Mana.class);
        withSpeedSize = dominion.findCompositionsWith(Speed.class, Size.class);
        withShieldScoreMorale = dominion.findCompositionsWith(Shield.class, Score.class, Morale.class);
        withHealthManaCooldown = dominion.findCompositionsWith(Health.class, Mana.class, Cooldown.class);
        withHeatCooldown = dominion.findCompositionsWith(Heat.class, Cooldown.class);
        withPlaceFuelScore = dominion.findCompositionsWith(Place.class, Fuel.class, Score.class);
        withPlaceCooldown = dominion.findCompositionsWith(Place.class, Cooldown.class);
        withHeatSizeShield = dominion.findCompositionsWith(Heat.class, Size.class, Shield.class);
        withPlaceSpeedHeading = dominion.findCompositionsWith(Place.class, Speed.class, Heading.class);
        withSpeedSizeHealth = dominion.findCompositionsWith(Speed.class, Size.class, Health.class);
        withManaCooldownScore = dominion.findCompositionsWith(Mana.class, Cooldown.class, Score.class);
        withShieldMorale = dominion.findCompositionsWith(Shield.class, Morale.class);
        withHealthManaMorale = dominion.findCompositionsWith(Health.class, Mana.class, Morale.class);
        withFuelSize = dominion.findCompositionsWith(Fuel.class, Size.class);
        withFuelMorale = dominion.findCompositionsWith(Fuel.class, Morale.class);
        withSpeedManaMorale = dominion.findCompositionsWith(Speed.class, Mana.class, Morale.class);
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
        for (Results.With2<Place, Speed> match : withPlaceSpeed) {
            FiftyPeerRules.move(match.comp1(), match.comp2());
        }
    }

    private void fall() {
        for (Speed match : withSpeed) {
            FiftyPeerRules.fall(match);
        }
    }

    private void drag() {
        for (Speed match : withSpeed) {
            FiftyPeerRules.drag(match);
        }
    }

    private void turn() {
        for (Heading match : withHeading) {
            FiftyPeerRules.turn(match);
        }
    }

    private void cool() {
        for (Heat match : withHeat) {
            FiftyPeerRules.cool(match);
        }
    }

    private void refuel() {
        for (Fuel match : withFuel) {
            FiftyPeerRules.refuel(match);
        }
    }

    private void shrink() {
        for (Size match : withSize) {
            FiftyPeerRules.shrink(match);
        }
    }

    private void heal() {
        for (Health match : withHealth) {
            FiftyPeerRules.heal(match);
        }
    }

    private void recharge() {
        for (Shield match : withShield) {
            FiftyPeerRules.recharge(match);
        }
    }

    private void meditate() {
        for (Mana match : withMana) {
            FiftyPeerRules.meditate(match);
        }
    }

    private void countDown() {
        for (Cooldown match : withCooldown) {
            FiftyPeerRules.countDown(match);
        }
    }

    private void survive() {
        for (Score match : withScore) {
            FiftyPeerRules.survive(match);
        }
    }

    private void calm() {
        for (Morale match : withMorale) {
            FiftyPeerRules.calm(match);
        }
    }

    private void recentre() {
        for (Place match : withPlace) {
            FiftyPeerRules.recentre(match);
        }
    }

    private void thrust() {
        for (Results.With3<Speed, Heading, Fuel> match : withSpeedHeadingFuel) {
            FiftyPeerRules.thrust(match.comp1(), match.comp3(), match.comp2());
        }
    }

    private void burnFuel() {
        for (Results.With2<Speed, Fuel> match : withSpeedFuel) {
            FiftyPeerRules.burnFuel(match.comp2(), match.comp1());
        }
    }

    private void rub() {
        for (Results.With2<Speed, Heat> match : withSpeedHeat) {
            FiftyPeerRules.rub(match.comp2(), match.comp1());
        }
    }

    private void expand() {
        for (Results.With2<Heat, Size> match : withHeatSize) {
            FiftyPeerRules.expand(match.comp2(), match.comp1());
        }
    }

    private void veer() {
        for (Results.With2<Speed, Heading> match : withSpeedHeading) {
            FiftyPeerRules.veer(match.comp2(), match.comp1());
        }
    }

    private void scorch() {
        for (Results.With2<Heat, Health> match : withHeatHealth) {
            FiftyPeerRules.scorch(match.comp2(), match.comp1());
        }
    }

    private void absorb() {
        for (Results.With2<Shield, Mana> match : withShieldMana) {
            FiftyPeerRules.absorb(match.comp1(), match.comp2());
        }
    }

    private void cast() {
        for (Results.With2<Mana, Cooldown> match : withManaCooldown) {
            FiftyPeerRules.cast(match.comp1(), match.comp2());
        }
    }

    private void cheer() {
        for (Results.With2<Health, Morale> match : withHealthMorale) {
            FiftyPeerRules.cheer(match.comp2(), match.comp1());
        }
    }

    private void reward() {
        for (Results.With2<Score, Morale> match : withScoreMorale) {
            FiftyPeerRules.reward(match.comp1(), match.comp2());
        }
    }

    private void drift() {
        for (Results.With3<Place, Heading, Size> match : withPlaceHeadingSize) {
            FiftyPeerRules.drift(match.comp1(), match.comp2(), match.comp3());
        }
    }

    private void rise() {
        for (Results.With2<Speed, Heat> match : withSpeedHeat) {
            FiftyPeerRules.rise(match.comp1(), match.comp2());
        }
    }

    private void evaporate() {
        for (Results.With3<Heat, Fuel, Size> match : withHeatFuelSize) {
            FiftyPeerRules.evaporate(match.comp2(), match.comp1(), match.comp3());
        }
    }

    private void shelter() {
        for (Results.With2<Health, Shield> match : withHealthShield) {
            FiftyPeerRules.shelter(match.comp1(), match.comp2());
        }
    }

    private void hasten() {
        for (Results.With2<Cooldown, Morale> match : withCooldownMorale) {
            FiftyPeerRules.hasten(match.comp1(), match.comp2());
        }
    }

    private void explore() {
        for (Results.With2<Place, Score> match : withPlaceScore) {
            FiftyPeerRules.explore(match.comp2(), match.comp1());
        }
    }

    private void bask() {
        for (Results.With2<Place, Heat> match : withPlaceHeat) {
            FiftyPeerRules.bask(match.comp2(), match.comp1());
        }
    }

    private void swell() {
        for (Results.With2<Size, Health> match : withSizeHealth) {
            FiftyPeerRules.swell(match.comp1(), match.comp2());
        }
    }

    private void panic() {
        for (Results.With2<Heading, Morale> match : withHeadingMorale) {
            FiftyPeerRules.panic(match.comp1(), match.comp2());
        }
    }

    private void overload() {
        for (Results.With3<Heat, Shield, Cooldown> match : withHeatShieldCooldown) {
            FiftyPeerRules.overload(match.comp2(), match.comp1(), match.comp3());
        }
    }

    private void distil() {
        for (Results.With2<Fuel, Mana> match : withFuelMana) {
            FiftyPeerRules.distil(match.comp2(), match.comp1());
        }
    }

    private void resist() {
        for (Results.With2<Speed, Size> match : withSpeedSize) {
            FiftyPeerRules.resist(match.comp1(), match.comp2());
        }
    }

    private void boast() {
        for (Results.With3<Shield, Score, Morale> match : withShieldScoreMorale) {
            FiftyPeerRules.boast(match.comp3(), match.comp2(), match.comp1());
        }
    }

    private void mend() {
        for (Results.With3<Health, Mana, Cooldown> match : withHealthManaCooldown) {
            FiftyPeerRules.mend(match.comp1(), match.comp2(), match.comp3());
        }
    }

    private void jam() {
        for (Results.With2<Heat, Cooldown> match : withHeatCooldown) {
            FiftyPeerRules.jam(match.comp2(), match.comp1());
        }
    }

    private void scavenge() {
        for (Results.With3<Place, Fuel, Score> match : withPlaceFuelScore) {
            FiftyPeerRules.scavenge(match.comp2(), match.comp1(), match.comp3());
        }
    }

    private void recoil() {
        for (Results.With2<Place, Cooldown> match : withPlaceCooldown) {
            FiftyPeerRules.recoil(match.comp1(), match.comp2());
        }
    }

    private void radiate() {
        for (Results.With3<Heat, Size, Shield> match : withHeatSizeShield) {
            FiftyPeerRules.radiate(match.comp1(), match.comp2(), match.comp3());
        }
    }

    private void align() {
        for (Results.With3<Place, Speed, Heading> match : withPlaceSpeedHeading) {
            FiftyPeerRules.align(match.comp3(), match.comp1(), match.comp2());
        }
    }

    private void crash() {
        for (Results.With3<Speed, Size, Health> match : withSpeedSizeHealth) {
            FiftyPeerRules.crash(match.comp3(), match.comp1(), match.comp2());
        }
    }

    private void combo() {
        for (Results.With3<Mana, Cooldown, Score> match : withManaCooldownScore) {
            FiftyPeerRules.combo(match.comp3(), match.comp2(), match.comp1());
        }
    }

    private void brace() {
        for (Results.With2<Shield, Morale> match : withShieldMorale) {
            FiftyPeerRules.brace(match.comp1(), match.comp2());
        }
    }

    private void inspire() {
        for (Results.With3<Health, Mana, Morale> match : withHealthManaMorale) {
            FiftyPeerRules.inspire(match.comp2(), match.comp3(), match.comp1());
        }
    }

    private void load() {
        for (Results.With2<Fuel, Size> match : withFuelSize) {
            FiftyPeerRules.load(match.comp2(), match.comp1());
        }
    }

    private void fret() {
        for (Results.With2<Fuel, Morale> match : withFuelMorale) {
            FiftyPeerRules.fret(match.comp2(), match.comp1());
        }
    }

    private void dash() {
        for (Results.With3<Speed, Mana, Morale> match : withSpeedManaMorale) {
            FiftyPeerRules.dash(match.comp1(), match.comp2(), match.comp3());
        }
    }
}
