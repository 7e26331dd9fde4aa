package dev.terrarium.benchmarks.scenes.fifty;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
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

/** The fifty systems in Artemis-odb, with mappers and pooled components, and each loop inlined as its weaver would. */
final class ArtemisFifty {
    private final World world = new World();
    private final ComponentMapper<Place> places = world.getMapper(Place.class);
    private final ComponentMapper<Speed> speeds = world.getMapper(Speed.class);
    private final ComponentMapper<Heading> headings = world.getMapper(Heading.class);
    private final ComponentMapper<Heat> heats = world.getMapper(Heat.class);
    private final ComponentMapper<Fuel> fuels = world.getMapper(Fuel.class);
    private final ComponentMapper<Size> sizes = world.getMapper(Size.class);
    private final ComponentMapper<Health> healths = world.getMapper(Health.class);
    private final ComponentMapper<Shield> shields = world.getMapper(Shield.class);
    private final ComponentMapper<Mana> manas = world.getMapper(Mana.class);
    private final ComponentMapper<Cooldown> cooldowns = world.getMapper(Cooldown.class);
    private final ComponentMapper<Score> scores = world.getMapper(Score.class);
    private final ComponentMapper<Morale> morales = world.getMapper(Morale.class);
    private final EntitySubscription withPlaceSpeed = matching(List.of(Place.class, Speed.class));
    private final EntitySubscription withSpeed = matching(List.of(Speed.class));
    private final EntitySubscription withHeading = matching(List.of(Heading.class));
    private final EntitySubscription withHeat = matching(List.of(Heat.class));
    private final EntitySubscription withFuel = matching(List.of(Fuel.class));
    private final EntitySubscription withSize = matching(List.of(Size.class));
    private final EntitySubscription withHealth = matching(List.of(Health.class));
    private final EntitySubscription withShield = matching(List.of(Shield.class));
    private final EntitySubscription withMana = matching(List.of(Mana.class));
    private final EntitySubscription withCooldown = matching(List.of(Cooldown.class));
    private final EntitySubscription withScore = matching(List.of(Score.class));
    private final EntitySubscription withMorale = matching(List.of(Morale.class));
    private final EntitySubscription withPlace = matching(List.of(Place.class));
    private final EntitySubscription withSpeedHeadingFuel = matching(List.of(Speed.class, Heading.class, Fuel.class));
    private final EntitySubscription withSpeedFuel = matching(List.of(Speed.class, Fuel.class));
    private final EntitySubscription withSpeedHeat = matching(List.of(Speed.class, Heat.class));
    private final EntitySubscription withHeatSize = matching(List.of(Heat.class, Size.class));
    private final EntitySubscription withSpeedHeading = matching(List.of(Speed.class, Heading.class));
    private final EntitySubscription withHeatHealth = matching(List.of(Heat.class, Health.class));
    private final EntitySubscription withShieldMana = matching(List.of(Shield.class, Mana.class));
    private final EntitySubscription withManaCooldown = matching(List.of(Mana.class, Cooldown.class));
    private final EntitySubscription withHealthMorale = matching(List.of(Health.class, Morale.class));
    private final EntitySubscription withScoreMorale = matching(List.of(Score.class, Morale.class));
    private final EntitySubscription withPlaceHeadingSize = matching(List.of(Place.class, Heading.class, Size.class));
    private final EntitySubscription withHeatFuelSize = matching(List.of(Heat.class, Fuel.class, Size.class));
    private final EntitySubscription withHealthShield = matching(List.of(Health.class, Shield.class));
    private final EntitySubscription withCooldownMorale = matching(List.of(Cooldown.class, Morale.class));
    private final EntitySubscription withPlaceScore = matching(List.of(Place.class, Score.class));
    private final EntitySubscription withPlaceHeat = matching(List.of(Place.class, Heat.class));
    private final EntitySubscription withSizeHealth = matching(List.of(Size.class, Health.class));
    private final EntitySubscription withHeadingMorale = matching(List.of(Heading.class, Morale.class));
    private final EntitySubscription withHeatShieldCooldown =
            matching(List.of(Heat.class, Shield.class, Cooldown.class));
    private final EntitySubscription withFuelMana = matching(List.of(Fuel.class, Mana.class));
    private final EntitySubscription withSpeedSize = matching(List.of(Speed.class, Size.class));
    private final EntitySubscription withShieldScoreMorale = matching(List.of(Shield.class, Score.class, Morale.class));
    private final EntitySubscription withHealthManaCooldown =
            matching(List.of(Health.class, Mana.class, Cooldown.class));
    private final EntitySubscription withHeatCooldown = matching(List.of(Heat.class, Cooldown.class));
    private final EntitySubscription withPlaceFuelScore = matching(List.of(Place.class, Fuel.class, Score.class));
    private final EntitySubscription withPlaceCooldown = matching(List.of(Place.class, Cooldown.class));
    private final EntitySubscription withHeatSizeShield = matching(List.of(Heat.class, Size.class, Shield.class));
    private final EntitySubscription withPlaceSpeedHeading = matching(List.of(Place.class, Speed.class, Heading.class));
    private final EntitySubscription withSpeedSizeHealth = matching(List.of(Speed.class, Size.class, Health.class));
    private final EntitySubscription withManaCooldownScore = matching(List.of(Mana.class, Cooldown.class, Score.class));
    private final EntitySubscription withShieldMorale = matching(List.of(Shield.class, Morale.class));
    private final EntitySubscription withHealthManaMorale = matching(List.of(Health.class, Mana.class, Morale.class));
    private final EntitySubscription withFuelSize = matching(List.of(Fuel.class, Size.class));
    private final EntitySubscription withFuelMorale = matching(List.of(Fuel.class, Morale.class));
    private final EntitySubscription withSpeedManaMorale = matching(List.of(Speed.class, Mana.class, Morale.class));
    private final List<Small<?>> parts = new ArrayList<>();

    ArtemisFifty(int count) {
        for (int n = 0; n < count; n++) {
            int entity = world.create();
            for (Small<?> kind : FiftyParts.of(n)) {
                // A pooled component has to be made by the world.
                Small<?> part = world.getMapper(kind.getClass()).create(entity);
                part.start(Fifty.start(n));
                parts.add(part);
            }
        }
    }

    Job job() {
        return new Job(this::tick, () -> FiftyParts.digest(parts));
    }

    private void tick() {
        world.process();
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

    private EntitySubscription matching(List<Class<? extends Component>> components) {
        return world.getAspectSubscriptionManager().get(Aspect.all(components));
    }

    private void move() {
        IntBag matches = withPlaceSpeed.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.move(places.get(entity), speeds.get(entity));
        }
    }

    private void fall() {
        IntBag matches = withSpeed.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.fall(speeds.get(entity));
        }
    }

    private void drag() {
        IntBag matches = withSpeed.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.drag(speeds.get(entity));
        }
    }

    private void turn() {
        IntBag matches = withHeading.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.turn(headings.get(entity));
        }
    }

    private void cool() {
        IntBag matches = withHeat.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.cool(heats.get(entity));
        }
    }

    private void refuel() {
        IntBag matches = withFuel.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.refuel(fuels.get(entity));
        }
    }

    private void shrink() {
        IntBag matches = withSize.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.shrink(sizes.get(entity));
        }
    }

    private void heal() {
        IntBag matches = withHealth.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.heal(healths.get(entity));
        }
    }

    private void recharge() {
        IntBag matches = withShield.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.recharge(shields.get(entity));
        }
    }

    private void meditate() {
        IntBag matches = withMana.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.meditate(manas.get(entity));
        }
    }

    private void countDown() {
        IntBag matches = withCooldown.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.countDown(cooldowns.get(entity));
        }
    }

    private void survive() {
        IntBag matches = withScore.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.survive(scores.get(entity));
        }
    }

    private void calm() {
        IntBag matches = withMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.calm(morales.get(entity));
        }
    }

    private void recentre() {
        IntBag matches = withPlace.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.recentre(places.get(entity));
        }
    }

    private void thrust() {
        IntBag matches = withSpeedHeadingFuel.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.thrust(speeds.get(entity), fuels.get(entity), headings.get(entity));
        }
    }

    private void burnFuel() {
        IntBag matches = withSpeedFuel.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.burnFuel(fuels.get(entity), speeds.get(entity));
        }
    }

    private void rub() {
        IntBag matches = withSpeedHeat.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.rub(heats.get(entity), speeds.get(entity));
        }
    }

    private void expand() {
        IntBag matches = withHeatSize.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.expand(sizes.get(entity), heats.get(entity));
        }
    }

    private void veer() {
        IntBag matches = withSpeedHeading.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.veer(headings.get(entity), speeds.get(entity));
        }
    }

    private void scorch() {
        IntBag matches = withHeatHealth.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.scorch(healths.get(entity), heats.get(entity));
        }
    }

    private void absorb() {
        IntBag matches = withShieldMana.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.absorb(shields.get(entity), manas.get(entity));
        }
    }

    private void cast() {
        IntBag matches = withManaCooldown.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.cast(manas.get(entity), cooldowns.get(entity));
        }
    }

    private void cheer() {
        IntBag matches = withHealthMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.cheer(morales.get(entity), healths.get(entity));
        }
    }

    private void reward() {
        IntBag matches = withScoreMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.reward(scores.get(entity), morales.get(entity));
        }
    }

    private void drift() {
        IntBag matches = withPlaceHeadingSize.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.drift(places.get(entity), headings.get(entity), sizes.get(entity));
        }
    }

    private void rise() {
        IntBag matches = withSpeedHeat.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.rise(speeds.get(entity), heats.get(entity));
        }
    }

    private void evaporate() {
        IntBag matches = withHeatFuelSize.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.evaporate(fuels.get(entity), heats.get(entity), sizes.get(entity));
        }
    }

    private void shelter() {
        IntBag matches = withHealthShield.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.shelter(healths.get(entity), shields.get(entity));
        }
    }

    private void hasten() {
        IntBag matches = withCooldownMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.hasten(cooldowns.get(entity), morales.get(entity));
        }
    }

    private void explore() {
        IntBag matches = withPlaceScore.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.explore(scores.get(entity), places.get(entity));
        }
    }

    private void bask() {
        IntBag matches = withPlaceHeat.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.bask(heats.get(entity), places.get(entity));
        }
    }

    private void swell() {
        IntBag matches = withSizeHealth.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.swell(sizes.get(entity), healths.get(entity));
        }
    }

    private void panic() {
        IntBag matches = withHeadingMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.panic(headings.get(entity), morales.get(entity));
        }
    }

    private void overload() {
        IntBag matches = withHeatShieldCooldown.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.overload(shields.get(entity), heats.get(entity), cooldowns.get(entity));
        }
    }

    private void distil() {
        IntBag matches = withFuelMana.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.distil(manas.get(entity), fuels.get(entity));
        }
    }

    private void resist() {
        IntBag matches = withSpeedSize.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.resist(speeds.get(entity), sizes.get(entity));
        }
    }

    private void boast() {
        IntBag matches = withShieldScoreMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.boast(morales.get(entity), scores.get(entity), shields.get(entity));
        }
    }

    private void mend() {
        IntBag matches = withHealthManaCooldown.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.mend(healths.get(entity), manas.get(entity), cooldowns.get(entity));
        }
    }

    private void jam() {
        IntBag matches = withHeatCooldown.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.jam(cooldowns.get(entity), heats.get(entity));
        }
    }

    private void scavenge() {
        IntBag matches = withPlaceFuelScore.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.scavenge(fuels.get(entity), places.get(entity), scores.get(entity));
        }
    }

    private void recoil() {
        IntBag matches = withPlaceCooldown.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.recoil(places.get(entity), cooldowns.get(entity));
        }
    }

    private void radiate() {
        IntBag matches = withHeatSizeShield.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.radiate(heats.get(entity), sizes.get(entity), shields.get(entity));
        }
    }

    private void align() {
        IntBag matches = withPlaceSpeedHeading.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.align(headings.get(entity), places.get(entity), speeds.get(entity));
        }
    }

    private void crash() {
        IntBag matches = withSpeedSizeHealth.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.crash(healths.get(entity), speeds.get(entity), sizes.get(entity));
        }
    }

    private void combo() {
        IntBag matches = withManaCooldownScore.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.combo(scores.get(entity), cooldowns.get(entity), manas.get(entity));
        }
    }

    private void brace() {
        IntBag matches = withShieldMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.brace(shields.get(entity), morales.get(entity));
        }
    }

    private void inspire() {
        IntBag matches = withHealthManaMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.inspire(manas.get(entity), morales.get(entity), healths.get(entity));
        }
    }

    private void load() {
        IntBag matches = withFuelSize.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.load(sizes.get(entity), fuels.get(entity));
        }
    }

    private void fret() {
        IntBag matches = withFuelMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.fret(morales.get(entity), fuels.get(entity));
        }
    }

    private void dash() {
        IntBag matches = withSpeedManaMorale.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            int entity = ids[i];
            FiftyPeerRules.dash(speeds.get(entity), manas.get(entity), morales.get(entity));
        }
    }
}
