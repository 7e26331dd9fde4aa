package dev.terrarium.benchmarks.scenes.fifty;

import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Cooldown;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Fuel;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Heading;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Health;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Heat;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Mana;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Morale;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Place;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Score;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Shield;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Size;
import dev.terrarium.benchmarks.scenes.fifty.TerrariumFifty.Speed;
import dev.terrarium.ecs.PerEntity;

/** The fifty systems. Each writes one component, and reads up to two others. */
final class FiftyRules {
    private FiftyRules() {}

    @PerEntity
    static Place move(Place place, Speed speed) {
        return new Place(place.x() + speed.dx() * 0.02f, place.y() + speed.dy() * 0.02f);
    }

    @PerEntity
    static Speed fall(Speed speed) {
        return new Speed(speed.dx(), speed.dy() + 0.1f);
    }

    @PerEntity
    static Speed drag(Speed speed) {
        return new Speed(speed.dx() * 0.98f + 0.01f, speed.dy() * 0.98f);
    }

    @PerEntity
    static Heading turn(Heading heading) {
        return new Heading(heading.angle() * 0.99f + 0.03f);
    }

    @PerEntity
    static Heat cool(Heat heat) {
        return new Heat(heat.degrees() * 0.95f + 1);
    }

    @PerEntity
    static Fuel refuel(Fuel fuel) {
        return new Fuel(fuel.litres() * 0.97f + 2);
    }

    @PerEntity
    static Size shrink(Size size) {
        return new Size(size.radius() * 0.96f + 0.1f);
    }

    @PerEntity
    static Health heal(Health health) {
        return new Health(Math.min(health.points() + 3, 1000));
    }

    @PerEntity
    static Shield recharge(Shield shield) {
        return new Shield((shield.points() + 2) & 255);
    }

    @PerEntity
    static Mana meditate(Mana mana) {
        return new Mana((mana.points() + 5) & 511);
    }

    @PerEntity
    static Cooldown countDown(Cooldown cooldown) {
        return new Cooldown((cooldown.ticks() - 1) & 63);
    }

    @PerEntity
    static Score survive(Score score) {
        return new Score(score.points() + 1);
    }

    @PerEntity
    static Morale calm(Morale morale) {
        return new Morale(morale.level() - (morale.level() >> 3));
    }

    @PerEntity
    static Place recentre(Place place) {
        return new Place(place.x() * 0.999f + 0.04f, place.y() * 0.999f + 0.01f);
    }

    @PerEntity
    static Speed thrust(Speed speed, Fuel fuel, Heading heading) {
        return new Speed(speed.dx() + fuel.litres() * 0.001f, speed.dy() - heading.angle() * 0.01f);
    }

    @PerEntity
    static Fuel burnFuel(Fuel fuel, Speed speed) {
        return new Fuel(fuel.litres() - Math.abs(speed.dx()) * 0.01f);
    }

    @PerEntity
    static Heat rub(Heat heat, Speed speed) {
        return new Heat(heat.degrees() + Math.abs(speed.dy()) * 0.05f);
    }

    @PerEntity
    static Size expand(Size size, Heat heat) {
        return new Size(size.radius() + heat.degrees() * 0.002f);
    }

    @PerEntity
    static Heading veer(Heading heading, Speed speed) {
        return new Heading(heading.angle() + speed.dx() * 0.001f);
    }

    @PerEntity
    static Health scorch(Health health, Heat heat) {
        return new Health(health.points() - ((int) heat.degrees() & 3));
    }

    @PerEntity
    static Shield absorb(Shield shield, Mana mana) {
        return new Shield(shield.points() + (mana.points() >> 7));
    }

    @PerEntity
    static Mana cast(Mana mana, Cooldown cooldown) {
        return new Mana(mana.points() - (cooldown.ticks() >> 4));
    }

    @PerEntity
    static Morale cheer(Morale morale, Health health) {
        return new Morale(morale.level() + (health.points() >> 6));
    }

    @PerEntity
    static Score reward(Score score, Morale morale) {
        return new Score(score.points() + (morale.level() & 7));
    }

    @PerEntity
    static Place drift(Place place, Heading heading, Size size) {
        return new Place(place.x() + heading.angle() * 0.01f, place.y() - size.radius() * 0.01f);
    }

    @PerEntity
    static Speed rise(Speed speed, Heat heat) {
        return new Speed(speed.dx(), speed.dy() - heat.degrees() * 0.001f);
    }

    @PerEntity
    static Fuel evaporate(Fuel fuel, Heat heat, Size size) {
        return new Fuel(fuel.litres() - heat.degrees() * size.radius() * 0.0001f);
    }

    @PerEntity
    static Health shelter(Health health, Shield shield) {
        return new Health(health.points() + (shield.points() >> 7));
    }

    @PerEntity
    static Cooldown hasten(Cooldown cooldown, Morale morale) {
        return new Cooldown(cooldown.ticks() + (morale.level() & 1));
    }

    @PerEntity
    static Score explore(Score score, Place place) {
        return new Score(score.points() + ((int) place.x() & 3));
    }

    @PerEntity
    static Heat bask(Heat heat, Place place) {
        return new Heat(heat.degrees() + ((int) place.y() & 7) * 0.01f);
    }

    @PerEntity
    static Size swell(Size size, Health health) {
        return new Size(size.radius() + (health.points() & 15) * 0.001f);
    }

    @PerEntity
    static Heading panic(Heading heading, Morale morale) {
        return new Heading(heading.angle() + (morale.level() & 3) * 0.002f);
    }

    @PerEntity
    static Shield overload(Shield shield, Heat heat, Cooldown cooldown) {
        return new Shield(shield.points() - ((int) heat.degrees() & cooldown.ticks() & 3));
    }

    @PerEntity
    static Mana distil(Mana mana, Fuel fuel) {
        return new Mana(mana.points() + ((int) fuel.litres() & 3));
    }

    @PerEntity
    static Speed resist(Speed speed, Size size) {
        return new Speed(speed.dx() - size.radius() * 0.002f, speed.dy() + size.radius() * 0.001f);
    }

    @PerEntity
    static Morale boast(Morale morale, Score score, Shield shield) {
        return new Morale(morale.level() + (score.points() & shield.points() & 3));
    }

    @PerEntity
    static Health mend(Health health, Mana mana, Cooldown cooldown) {
        return new Health(health.points() + (mana.points() & cooldown.ticks() & 1));
    }

    @PerEntity
    static Cooldown jam(Cooldown cooldown, Heat heat) {
        return new Cooldown(cooldown.ticks() + ((int) heat.degrees() & 1));
    }

    @PerEntity
    static Fuel scavenge(Fuel fuel, Place place, Score score) {
        return new Fuel(fuel.litres() + ((int) place.x() & score.points() & 3) * 0.1f);
    }

    @PerEntity
    static Place recoil(Place place, Cooldown cooldown) {
        return new Place(place.x() - (cooldown.ticks() & 3) * 0.01f, place.y());
    }

    @PerEntity
    static Heat radiate(Heat heat, Size size, Shield shield) {
        return new Heat(heat.degrees() - size.radius() * (shield.points() & 7) * 0.001f);
    }

    @PerEntity
    static Heading align(Heading heading, Place place, Speed speed) {
        return new Heading(heading.angle() + ((int) place.y() & 1) * speed.dy() * 0.001f);
    }

    @PerEntity
    static Health crash(Health health, Speed speed, Size size) {
        return new Health(health.points() - ((int) (speed.dx() * size.radius()) & 7));
    }

    @PerEntity
    static Score combo(Score score, Cooldown cooldown, Mana mana) {
        return new Score(score.points() + (cooldown.ticks() & mana.points() & 15));
    }

    @PerEntity
    static Shield brace(Shield shield, Morale morale) {
        return new Shield(shield.points() + (morale.level() & 3));
    }

    @PerEntity
    static Mana inspire(Mana mana, Morale morale, Health health) {
        return new Mana(mana.points() + (morale.level() & health.points() & 3));
    }

    @PerEntity
    static Size load(Size size, Fuel fuel) {
        return new Size(size.radius() + fuel.litres() * 0.0005f);
    }

    @PerEntity
    static Morale fret(Morale morale, Fuel fuel) {
        return new Morale(morale.level() - ((int) fuel.litres() & 1));
    }

    @PerEntity
    static Speed dash(Speed speed, Mana mana, Morale morale) {
        return new Speed(speed.dx() + (mana.points() & morale.level() & 7) * 0.002f, speed.dy());
    }
}
