package dev.terrarium.benchmarks.scenes.fifty;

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
import dev.terrarium.benchmarks.scenes.fifty.FiftyParts.Speed;

/** What each of the fifty systems does to one of a peer's entities. */
final class FiftyPeerRules {
    private FiftyPeerRules() {}

    static void move(Place place, Speed speed) {
        place.x = place.x + speed.dx * 0.02f;
        place.y = place.y + speed.dy * 0.02f;
    }

    static void fall(Speed speed) {
        speed.dy = speed.dy + 0.1f;
    }

    static void drag(Speed speed) {
        speed.dx = speed.dx * 0.98f + 0.01f;
        speed.dy = speed.dy * 0.98f;
    }

    static void turn(Heading heading) {
        heading.angle = heading.angle * 0.99f + 0.03f;
    }

    static void cool(Heat heat) {
        heat.degrees = heat.degrees * 0.95f + 1;
    }

    static void refuel(Fuel fuel) {
        fuel.litres = fuel.litres * 0.97f + 2;
    }

    static void shrink(Size size) {
        size.radius = size.radius * 0.96f + 0.1f;
    }

    static void heal(Health health) {
        health.points = Math.min(health.points + 3, 1000);
    }

    static void recharge(Shield shield) {
        shield.points = (shield.points + 2) & 255;
    }

    static void meditate(Mana mana) {
        mana.points = (mana.points + 5) & 511;
    }

    static void countDown(Cooldown cooldown) {
        cooldown.ticks = (cooldown.ticks - 1) & 63;
    }

    static void survive(Score score) {
        score.points = score.points + 1;
    }

    static void calm(Morale morale) {
        morale.level = morale.level - (morale.level >> 3);
    }

    static void recentre(Place place) {
        place.x = place.x * 0.999f + 0.04f;
        place.y = place.y * 0.999f + 0.01f;
    }

    static void thrust(Speed speed, Fuel fuel, Heading heading) {
        speed.dx = speed.dx + fuel.litres * 0.001f;
        speed.dy = speed.dy - heading.angle * 0.01f;
    }

    static void burnFuel(Fuel fuel, Speed speed) {
        fuel.litres = fuel.litres - Math.abs(speed.dx) * 0.01f;
    }

    static void rub(Heat heat, Speed speed) {
        heat.degrees = heat.degrees + Math.abs(speed.dy) * 0.05f;
    }

    static void expand(Size size, Heat heat) {
        size.radius = size.radius + heat.degrees * 0.002f;
    }

    static void veer(Heading heading, Speed speed) {
        heading.angle = heading.angle + speed.dx * 0.001f;
    }

    static void scorch(Health health, Heat heat) {
        health.points = health.points - ((int) heat.degrees & 3);
    }

    static void absorb(Shield shield, Mana mana) {
        shield.points = shield.points + (mana.points >> 7);
    }

    static void cast(Mana mana, Cooldown cooldown) {
        mana.points = mana.points - (cooldown.ticks >> 4);
    }

    static void cheer(Morale morale, Health health) {
        morale.level = morale.level + (health.points >> 6);
    }

    static void reward(Score score, Morale morale) {
        score.points = score.points + (morale.level & 7);
    }

    static void drift(Place place, Heading heading, Size size) {
        place.x = place.x + heading.angle * 0.01f;
        place.y = place.y - size.radius * 0.01f;
    }

    static void rise(Speed speed, Heat heat) {
        speed.dy = speed.dy - heat.degrees * 0.001f;
    }

    static void evaporate(Fuel fuel, Heat heat, Size size) {
        fuel.litres = fuel.litres - heat.degrees * size.radius * 0.0001f;
    }

    static void shelter(Health health, Shield shield) {
        health.points = health.points + (shield.points >> 7);
    }

    static void hasten(Cooldown cooldown, Morale morale) {
        cooldown.ticks = cooldown.ticks + (morale.level & 1);
    }

    static void explore(Score score, Place place) {
        score.points = score.points + ((int) place.x & 3);
    }

    static void bask(Heat heat, Place place) {
        heat.degrees = heat.degrees + ((int) place.y & 7) * 0.01f;
    }

    static void swell(Size size, Health health) {
        size.radius = size.radius + (health.points & 15) * 0.001f;
    }

    static void panic(Heading heading, Morale morale) {
        heading.angle = heading.angle + (morale.level & 3) * 0.002f;
    }

    static void overload(Shield shield, Heat heat, Cooldown cooldown) {
        shield.points = shield.points - ((int) heat.degrees & cooldown.ticks & 3);
    }

    static void distil(Mana mana, Fuel fuel) {
        mana.points = mana.points + ((int) fuel.litres & 3);
    }

    static void resist(Speed speed, Size size) {
        speed.dx = speed.dx - size.radius * 0.002f;
        speed.dy = speed.dy + size.radius * 0.001f;
    }

    static void boast(Morale morale, Score score, Shield shield) {
        morale.level = morale.level + (score.points & shield.points & 3);
    }

    static void mend(Health health, Mana mana, Cooldown cooldown) {
        health.points = health.points + (mana.points & cooldown.ticks & 1);
    }

    static void jam(Cooldown cooldown, Heat heat) {
        cooldown.ticks = cooldown.ticks + ((int) heat.degrees & 1);
    }

    static void scavenge(Fuel fuel, Place place, Score score) {
        fuel.litres = fuel.litres + ((int) place.x & score.points & 3) * 0.1f;
    }

    static void recoil(Place place, Cooldown cooldown) {
        place.x = place.x - (cooldown.ticks & 3) * 0.01f;
    }

    static void radiate(Heat heat, Size size, Shield shield) {
        heat.degrees = heat.degrees - size.radius * (shield.points & 7) * 0.001f;
    }

    static void align(Heading heading, Place place, Speed speed) {
        heading.angle = heading.angle + ((int) place.y & 1) * speed.dy * 0.001f;
    }

    static void crash(Health health, Speed speed, Size size) {
        health.points = health.points - ((int) (speed.dx * size.radius) & 7);
    }

    static void combo(Score score, Cooldown cooldown, Mana mana) {
        score.points = score.points + (cooldown.ticks & mana.points & 15);
    }

    static void brace(Shield shield, Morale morale) {
        shield.points = shield.points + (morale.level & 3);
    }

    static void inspire(Mana mana, Morale morale, Health health) {
        mana.points = mana.points + (morale.level & health.points & 3);
    }

    static void load(Size size, Fuel fuel) {
        size.radius = size.radius + fuel.litres * 0.0005f;
    }

    static void fret(Morale morale, Fuel fuel) {
        morale.level = morale.level - ((int) fuel.litres & 1);
    }

    static void dash(Speed speed, Mana mana, Morale morale) {
        speed.dx = speed.dx + (mana.points & morale.level & 7) * 0.002f;
    }
}
