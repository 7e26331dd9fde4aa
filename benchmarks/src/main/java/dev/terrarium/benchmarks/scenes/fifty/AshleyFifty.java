package dev.terrarium.benchmarks.scenes.fifty;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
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

/** The fifty systems in Ashley, with component mappers and families' arrays. */
final class AshleyFifty {
    private final Engine engine = new Engine();
    private final ComponentMapper<Place> places = ComponentMapper.getFor(Place.class);
    private final ComponentMapper<Speed> speeds = ComponentMapper.getFor(Speed.class);
    private final ComponentMapper<Heading> headings = ComponentMapper.getFor(Heading.class);
    private final ComponentMapper<Heat> heats = ComponentMapper.getFor(Heat.class);
    private final ComponentMapper<Fuel> fuels = ComponentMapper.getFor(Fuel.class);
    private final ComponentMapper<Size> sizes = ComponentMapper.getFor(Size.class);
    private final ComponentMapper<Health> healths = ComponentMapper.getFor(Health.class);
    private final ComponentMapper<Shield> shields = ComponentMapper.getFor(Shield.class);
    private final ComponentMapper<Mana> manas = ComponentMapper.getFor(Mana.class);
    private final ComponentMapper<Cooldown> cooldowns = ComponentMapper.getFor(Cooldown.class);
    private final ComponentMapper<Score> scores = ComponentMapper.getFor(Score.class);
    private final ComponentMapper<Morale> morales = ComponentMapper.getFor(Morale.class);
    private final ImmutableArray<Entity> withPlaceSpeed =
            engine.getEntitiesFor(Family.all(Place.class, Speed.class).get());
    private final ImmutableArray<Entity> withSpeed =
            engine.getEntitiesFor(Family.all(Speed.class).get());
    private final ImmutableArray<Entity> withHeading =
            engine.getEntitiesFor(Family.all(Heading.class).get());
    private final ImmutableArray<Entity> withHeat =
            engine.getEntitiesFor(Family.all(Heat.class).get());
    private final ImmutableArray<Entity> withFuel =
            engine.getEntitiesFor(Family.all(Fuel.class).get());
    private final ImmutableArray<Entity> withSize =
            engine.getEntitiesFor(Family.all(Size.class).get());
    private final ImmutableArray<Entity> withHealth =
            engine.getEntitiesFor(Family.all(Health.class).get());
    private final ImmutableArray<Entity> withShield =
            engine.getEntitiesFor(Family.all(Shield.class).get());
    private final ImmutableArray<Entity> withMana =
            engine.getEntitiesFor(Family.all(Mana.class).get());
    private final ImmutableArray<Entity> withCooldown =
            engine.getEntitiesFor(Family.all(Cooldown.class).get());
    private final ImmutableArray<Entity> withScore =
            engine.getEntitiesFor(Family.all(Score.class).get());
    private final ImmutableArray<Entity> withMorale =
            engine.getEntitiesFor(Family.all(Morale.class).get());
    private final ImmutableArray<Entity> withPlace =
            engine.getEntitiesFor(Family.all(Place.class).get());
    private final ImmutableArray<Entity> withSpeedHeadingFuel = engine.getEntitiesFor(
            Family.all(Speed.class, Heading.class, Fuel.class).get());
    private final ImmutableArray<Entity> withSpeedFuel =
            engine.getEntitiesFor(Family.all(Speed.class, Fuel.class).get());
    private final ImmutableArray<Entity> withSpeedHeat =
            engine.getEntitiesFor(Family.all(Speed.class, Heat.class).get());
    private final ImmutableArray<Entity> withHeatSize =
            engine.getEntitiesFor(Family.all(Heat.class, Size.class).get());
    private final ImmutableArray<Entity> withSpeedHeading =
            engine.getEntitiesFor(Family.all(Speed.class, Heading.class).get());
    private final ImmutableArray<Entity> withHeatHealth =
            engine.getEntitiesFor(Family.all(Heat.class, Health.class).get());
    private final ImmutableArray<Entity> withShieldMana =
            engine.getEntitiesFor(Family.all(Shield.class, Mana.class).get());
    private final ImmutableArray<Entity> withManaCooldown =
            engine.getEntitiesFor(Family.all(Mana.class, Cooldown.class).get());
    private final ImmutableArray<Entity> withHealthMorale =
            engine.getEntitiesFor(Family.all(Health.class, Morale.class).get());
    private final ImmutableArray<Entity> withScoreMorale =
            engine.getEntitiesFor(Family.all(Score.class, Morale.class).get());
    private final ImmutableArray<Entity> withPlaceHeadingSize = engine.getEntitiesFor(
            Family.all(Place.class, Heading.class, Size.class).get());
    private final ImmutableArray<Entity> withHeatFuelSize =
            engine.getEntitiesFor(Family.all(Heat.class, Fuel.class, Size.class).get());
    private final ImmutableArray<Entity> withHealthShield =
            engine.getEntitiesFor(Family.all(Health.class, Shield.class).get());
    private final ImmutableArray<Entity> withCooldownMorale =
            engine.getEntitiesFor(Family.all(Cooldown.class, Morale.class).get());
    private final ImmutableArray<Entity> withPlaceScore =
            engine.getEntitiesFor(Family.all(Place.class, Score.class).get());
    private final ImmutableArray<Entity> withPlaceHeat =
            engine.getEntitiesFor(Family.all(Place.class, Heat.class).get());
    private final ImmutableArray<Entity> withSizeHealth =
            engine.getEntitiesFor(Family.all(Size.class, Health.class).get());
    private final ImmutableArray<Entity> withHeadingMorale =
            engine.getEntitiesFor(Family.all(Heading.class, Morale.class).get());
    private final ImmutableArray<Entity> withHeatShieldCooldown = engine.getEntitiesFor(
            Family.all(Heat.class, Shield.class, Cooldown.class).get());
    private final ImmutableArray<Entity> withFuelMana =
            engine.getEntitiesFor(Family.all(Fuel.class, Mana.class).get());
    private final ImmutableArray<Entity> withSpeedSize =
            engine.getEntitiesFor(Family.all(Speed.class, Size.class).get());
    private final ImmutableArray<Entity> withShieldScoreMorale = engine.getEntitiesFor(
            Family.all(Shield.class, Score.class, Morale.class).get());
    private final ImmutableArray<Entity> withHealthManaCooldown = engine.getEntitiesFor(
            Family.all(Health.class, Mana.class, Cooldown.class).get());
    private final ImmutableArray<Entity> withHeatCooldown =
            engine.getEntitiesFor(Family.all(Heat.class, Cooldown.class).get());
    private final ImmutableArray<Entity> withPlaceFuelScore = engine.getEntitiesFor(
            Family.all(Place.class, Fuel.class, Score.class).get());
    private final ImmutableArray<Entity> withPlaceCooldown =
            engine.getEntitiesFor(Family.all(Place.class, Cooldown.class).get());
    private final ImmutableArray<Entity> withHeatSizeShield = engine.getEntitiesFor(
            Family.all(Heat.class, Size.class, Shield.class).get());
    private final ImmutableArray<Entity> withPlaceSpeedHeading = engine.getEntitiesFor(
            Family.all(Place.class, Speed.class, Heading.class).get());
    private final ImmutableArray<Entity> withSpeedSizeHealth = engine.getEntitiesFor(
            Family.all(Speed.class, Size.class, Health.class).get());
    private final ImmutableArray<Entity> withManaCooldownScore = engine.getEntitiesFor(
            Family.all(Mana.class, Cooldown.class, Score.class).get());
    private final ImmutableArray<Entity> withShieldMorale =
            engine.getEntitiesFor(Family.all(Shield.class, Morale.class).get());
    private final ImmutableArray<Entity> withHealthManaMorale = engine.getEntitiesFor(
            Family.all(Health.class, Mana.class, Morale.class).get());
    private final ImmutableArray<Entity> withFuelSize =
            engine.getEntitiesFor(Family.all(Fuel.class, Size.class).get());
    private final ImmutableArray<Entity> withFuelMorale =
            engine.getEntitiesFor(Family.all(Fuel.class, Morale.class).get());
    private final ImmutableArray<Entity> withSpeedManaMorale = engine.getEntitiesFor(
            Family.all(Speed.class, Mana.class, Morale.class).get());
    private final List<Small<?>> parts = new ArrayList<>();

    AshleyFifty(int count) {
        for (int n = 0; n < count; n++) {
            List<Small<?>> own = FiftyParts.of(n);
            parts.addAll(own);
            Entity entity = new Entity();
            own.forEach(entity::add);
            engine.addEntity(entity);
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
        for (int i = 0, size = withPlaceSpeed.size(); i < size; i++) {
            Entity entity = withPlaceSpeed.get(i);
            FiftyPeerRules.move(places.get(entity), speeds.get(entity));
        }
    }

    private void fall() {
        for (int i = 0, size = withSpeed.size(); i < size; i++) {
            Entity entity = withSpeed.get(i);
            FiftyPeerRules.fall(speeds.get(entity));
        }
    }

    private void drag() {
        for (int i = 0, size = withSpeed.size(); i < size; i++) {
            Entity entity = withSpeed.get(i);
            FiftyPeerRules.drag(speeds.get(entity));
        }
    }

    private void turn() {
        for (int i = 0, size = withHeading.size(); i < size; i++) {
            Entity entity = withHeading.get(i);
            FiftyPeerRules.turn(headings.get(entity));
        }
    }

    private void cool() {
        for (int i = 0, size = withHeat.size(); i < size; i++) {
            Entity entity = withHeat.get(i);
            FiftyPeerRules.cool(heats.get(entity));
        }
    }

    private void refuel() {
        for (int i = 0, size = withFuel.size(); i < size; i++) {
            Entity entity = withFuel.get(i);
            FiftyPeerRules.refuel(fuels.get(entity));
        }
    }

    private void shrink() {
        for (int i = 0, size = withSize.size(); i < size; i++) {
            Entity entity = withSize.get(i);
            FiftyPeerRules.shrink(sizes.get(entity));
        }
    }

    private void heal() {
        for (int i = 0, size = withHealth.size(); i < size; i++) {
            Entity entity = withHealth.get(i);
            FiftyPeerRules.heal(healths.get(entity));
        }
    }

    private void recharge() {
        for (int i = 0, size = withShield.size(); i < size; i++) {
            Entity entity = withShield.get(i);
            FiftyPeerRules.recharge(shields.get(entity));
        }
    }

    private void meditate() {
        for (int i = 0, size = withMana.size(); i < size; i++) {
            Entity entity = withMana.get(i);
            FiftyPeerRules.meditate(manas.get(entity));
        }
    }

    private void countDown() {
        for (int i = 0, size = withCooldown.size(); i < size; i++) {
            Entity entity = withCooldown.get(i);
            FiftyPeerRules.countDown(cooldowns.get(entity));
        }
    }

    private void survive() {
        for (int i = 0, size = withScore.size(); i < size; i++) {
            Entity entity = withScore.get(i);
            FiftyPeerRules.survive(scores.get(entity));
        }
    }

    private void calm() {
        for (int i = 0, size = withMorale.size(); i < size; i++) {
            Entity entity = withMorale.get(i);
            FiftyPeerRules.calm(morales.get(entity));
        }
    }

    private void recentre() {
        for (int i = 0, size = withPlace.size(); i < size; i++) {
            Entity entity = withPlace.get(i);
            FiftyPeerRules.recentre(places.get(entity));
        }
    }

    private void thrust() {
        for (int i = 0, size = withSpeedHeadingFuel.size(); i < size; i++) {
            Entity entity = withSpeedHeadingFuel.get(i);
            FiftyPeerRules.thrust(speeds.get(entity), fuels.get(entity), headings.get(entity));
        }
    }

    private void burnFuel() {
        for (int i = 0, size = withSpeedFuel.size(); i < size; i++) {
            Entity entity = withSpeedFuel.get(i);
            FiftyPeerRules.burnFuel(fuels.get(entity), speeds.get(entity));
        }
    }

    private void rub() {
        for (int i = 0, size = withSpeedHeat.size(); i < size; i++) {
            Entity entity = withSpeedHeat.get(i);
            FiftyPeerRules.rub(heats.get(entity), speeds.get(entity));
        }
    }

    private void expand() {
        for (int i = 0, size = withHeatSize.size(); i < size; i++) {
            Entity entity = withHeatSize.get(i);
            FiftyPeerRules.expand(sizes.get(entity), heats.get(entity));
        }
    }

    private void veer() {
        for (int i = 0, size = withSpeedHeading.size(); i < size; i++) {
            Entity entity = withSpeedHeading.get(i);
            FiftyPeerRules.veer(headings.get(entity), speeds.get(entity));
        }
    }

    private void scorch() {
        for (int i = 0, size = withHeatHealth.size(); i < size; i++) {
            Entity entity = withHeatHealth.get(i);
            FiftyPeerRules.scorch(healths.get(entity), heats.get(entity));
        }
    }

    private void absorb() {
        for (int i = 0, size = withShieldMana.size(); i < size; i++) {
            Entity entity = withShieldMana.get(i);
            FiftyPeerRules.absorb(shields.get(entity), manas.get(entity));
        }
    }

    private void cast() {
        for (int i = 0, size = withManaCooldown.size(); i < size; i++) {
            Entity entity = withManaCooldown.get(i);
            FiftyPeerRules.cast(manas.get(entity), cooldowns.get(entity));
        }
    }

    private void cheer() {
        for (int i = 0, size = withHealthMorale.size(); i < size; i++) {
            Entity entity = withHealthMorale.get(i);
            FiftyPeerRules.cheer(morales.get(entity), healths.get(entity));
        }
    }

    private void reward() {
        for (int i = 0, size = withScoreMorale.size(); i < size; i++) {
            Entity entity = withScoreMorale.get(i);
            FiftyPeerRules.reward(scores.get(entity), morales.get(entity));
        }
    }

    private void drift() {
        for (int i = 0, size = withPlaceHeadingSize.size(); i < size; i++) {
            Entity entity = withPlaceHeadingSize.get(i);
            FiftyPeerRules.drift(places.get(entity), headings.get(entity), sizes.get(entity));
        }
    }

    private void rise() {
        for (int i = 0, size = withSpeedHeat.size(); i < size; i++) {
            Entity entity = withSpeedHeat.get(i);
            FiftyPeerRules.rise(speeds.get(entity), heats.get(entity));
        }
    }

    private void evaporate() {
        for (int i = 0, size = withHeatFuelSize.size(); i < size; i++) {
            Entity entity = withHeatFuelSize.get(i);
            FiftyPeerRules.evaporate(fuels.get(entity), heats.get(entity), sizes.get(entity));
        }
    }

    private void shelter() {
        for (int i = 0, size = withHealthShield.size(); i < size; i++) {
            Entity entity = withHealthShield.get(i);
            FiftyPeerRules.shelter(healths.get(entity), shields.get(entity));
        }
    }

    private void hasten() {
        for (int i = 0, size = withCooldownMorale.size(); i < size; i++) {
            Entity entity = withCooldownMorale.get(i);
            FiftyPeerRules.hasten(cooldowns.get(entity), morales.get(entity));
        }
    }

    private void explore() {
        for (int i = 0, size = withPlaceScore.size(); i < size; i++) {
            Entity entity = withPlaceScore.get(i);
            FiftyPeerRules.explore(scores.get(entity), places.get(entity));
        }
    }

    private void bask() {
        for (int i = 0, size = withPlaceHeat.size(); i < size; i++) {
            Entity entity = withPlaceHeat.get(i);
            FiftyPeerRules.bask(heats.get(entity), places.get(entity));
        }
    }

    private void swell() {
        for (int i = 0, size = withSizeHealth.size(); i < size; i++) {
            Entity entity = withSizeHealth.get(i);
            FiftyPeerRules.swell(sizes.get(entity), healths.get(entity));
        }
    }

    private void panic() {
        for (int i = 0, size = withHeadingMorale.size(); i < size; i++) {
            Entity entity = withHeadingMorale.get(i);
            FiftyPeerRules.panic(headings.get(entity), morales.get(entity));
        }
    }

    private void overload() {
        for (int i = 0, size = withHeatShieldCooldown.size(); i < size; i++) {
            Entity entity = withHeatShieldCooldown.get(i);
            FiftyPeerRules.overload(shields.get(entity), heats.get(entity), cooldowns.get(entity));
        }
    }

    private void distil() {
        for (int i = 0, size = withFuelMana.size(); i < size; i++) {
            Entity entity = withFuelMana.get(i);
            FiftyPeerRules.distil(manas.get(entity), fuels.get(entity));
        }
    }

    private void resist() {
        for (int i = 0, size = withSpeedSize.size(); i < size; i++) {
            Entity entity = withSpeedSize.get(i);
            FiftyPeerRules.resist(speeds.get(entity), sizes.get(entity));
        }
    }

    private void boast() {
        for (int i = 0, size = withShieldScoreMorale.size(); i < size; i++) {
            Entity entity = withShieldScoreMorale.get(i);
            FiftyPeerRules.boast(morales.get(entity), scores.get(entity), shields.get(entity));
        }
    }

    private void mend() {
        for (int i = 0, size = withHealthManaCooldown.size(); i < size; i++) {
            Entity entity = withHealthManaCooldown.get(i);
            FiftyPeerRules.mend(healths.get(entity), manas.get(entity), cooldowns.get(entity));
        }
    }

    private void jam() {
        for (int i = 0, size = withHeatCooldown.size(); i < size; i++) {
            Entity entity = withHeatCooldown.get(i);
            FiftyPeerRules.jam(cooldowns.get(entity), heats.get(entity));
        }
    }

    private void scavenge() {
        for (int i = 0, size = withPlaceFuelScore.size(); i < size; i++) {
            Entity entity = withPlaceFuelScore.get(i);
            FiftyPeerRules.scavenge(fuels.get(entity), places.get(entity), scores.get(entity));
        }
    }

    private void recoil() {
        for (int i = 0, size = withPlaceCooldown.size(); i < size; i++) {
            Entity entity = withPlaceCooldown.get(i);
            FiftyPeerRules.recoil(places.get(entity), cooldowns.get(entity));
        }
    }

    private void radiate() {
        for (int i = 0, size = withHeatSizeShield.size(); i < size; i++) {
            Entity entity = withHeatSizeShield.get(i);
            FiftyPeerRules.radiate(heats.get(entity), sizes.get(entity), shields.get(entity));
        }
    }

    private void align() {
        for (int i = 0, size = withPlaceSpeedHeading.size(); i < size; i++) {
            Entity entity = withPlaceSpeedHeading.get(i);
            FiftyPeerRules.align(headings.get(entity), places.get(entity), speeds.get(entity));
        }
    }

    private void crash() {
        for (int i = 0, size = withSpeedSizeHealth.size(); i < size; i++) {
            Entity entity = withSpeedSizeHealth.get(i);
            FiftyPeerRules.crash(healths.get(entity), speeds.get(entity), sizes.get(entity));
        }
    }

    private void combo() {
        for (int i = 0, size = withManaCooldownScore.size(); i < size; i++) {
            Entity entity = withManaCooldownScore.get(i);
            FiftyPeerRules.combo(scores.get(entity), cooldowns.get(entity), manas.get(entity));
        }
    }

    private void brace() {
        for (int i = 0, size = withShieldMorale.size(); i < size; i++) {
            Entity entity = withShieldMorale.get(i);
            FiftyPeerRules.brace(shields.get(entity), morales.get(entity));
        }
    }

    private void inspire() {
        for (int i = 0, size = withHealthManaMorale.size(); i < size; i++) {
            Entity entity = withHealthManaMorale.get(i);
            FiftyPeerRules.inspire(manas.get(entity), morales.get(entity), healths.get(entity));
        }
    }

    private void load() {
        for (int i = 0, size = withFuelSize.size(); i < size; i++) {
            Entity entity = withFuelSize.get(i);
            FiftyPeerRules.load(sizes.get(entity), fuels.get(entity));
        }
    }

    private void fret() {
        for (int i = 0, size = withFuelMorale.size(); i < size; i++) {
            Entity entity = withFuelMorale.get(i);
            FiftyPeerRules.fret(morales.get(entity), fuels.get(entity));
        }
    }

    private void dash() {
        for (int i = 0, size = withSpeedManaMorale.size(); i < size; i++) {
            Entity entity = withSpeedManaMorale.get(i);
            FiftyPeerRules.dash(speeds.get(entity), manas.get(entity), morales.get(entity));
        }
    }
}
