package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import dev.terrarium.engine.physics.*;
import java.util.*;

/** Weapons fire by themselves. Each shot, blade and ring is a trigger with a {@link Harm}, so one rule in Blows serves them all. */
final class Weapons {
    private static final SpriteSheet RING = SpriteSheet.of("swarm/ring.png", 256, 256);
    private static final int TICKS_OF_A_NOVA = 24;

    /** It is spent after so many {@code victims}. */
    @Component
    record Harm(int damage, int victims) {}

    @Component
    record Blade(Entity ship, float angle, float distance) {}

    @Component
    record Nova(float growth) {}

    @Event
    record Fired(Upgrade weapon, Position at) {}

    @PerEntity
    static void fire(
            Entity self,
            Ships.Ship ship,
            Position at,
            Rotation heading,
            Swarm.Run run,
            Commands commands,
            EventWriter<Fired> fired) {
        for (Upgrade weapon : List.of(Upgrade.BLASTER, Upgrade.BLADES, Upgrade.NOVA, Upgrade.LANCE)) {
            int level = ship.level(weapon);
            int wait = weapon.ticksBetween * 8 / (8 + (weapon == Upgrade.BLADES ? 0 : ship.level(Upgrade.RAPID)));
            if (level == 0 || ship.health() <= 0 || run.ticks() % wait != 0) continue;
            int power = 3 + ship.level(Upgrade.POWER);
            switch (weapon) {
                case BLASTER -> blast(at, heading.radians(), level, power, commands);
                case BLADES -> whirl(self, at, level, power, commands);
                case NOVA -> burst(at, level, power, commands);
                default ->
                    commands.spawn(
                            shot(at, heading.radians(), 1100, 10 + 6 * level, 20),
                            new Harm(power * (1 + level), Integer.MAX_VALUE));
            }
            fired.send(new Fired(weapon, at));
        }
    }

    private static Prefab weapon(Position at, float radius, Picture look, int ticks) {
        return Prefab.of(
                at,
                Collider.circle(radius).withLayers(Swarm.WEAPONS, Swarm.ENEMIES),
                look.withLayer(2),
                new Rotation(0),
                Pivot.CENTRE,
                Blend.ADD,
                new Fade(1, 0.3f, Tween.over(ticks, Easing.IN).then(Tween.Ending.DESPAWN)));
    }

    private static Prefab shot(Position at, float angle, float speed, float radius, int frame) {
        return weapon(at, radius, Picture.of(Swarm.ART, frame).withSize(6 * radius, 4 * radius), 45)
                .with(Velocity.of(Vec2.fromAngle(angle).times(speed)), new Rotation(angle));
    }

    private static void blast(Position at, float angle, int level, int power, Commands commands) {
        for (int i = 0; i <= level; i++) {
            commands.spawn(shot(at, angle + 0.11f * (i - level / 2f), 720, 7, 4), new Harm(power, 1 + level / 2));
        }
    }

    /** Each set lasts for two whole turns, and the next takes its place. */
    private static void whirl(Entity ship, Position at, int level, int power, Commands commands) {
        for (int i = 0; i <= level; i++) {
            commands.spawn(
                    weapon(at, 20, Picture.of(Swarm.ART, 6), Upgrade.BLADES.ticksBetween),
                    new Harm(power, Integer.MAX_VALUE),
                    new Blade(ship, Swarm.TURN * i / (level + 1), 62 + 6 * level));
        }
    }

    private static void burst(Position at, int level, int power, Commands commands) {
        commands.spawn(
                weapon(at, 1, Picture.of(RING, 0), TICKS_OF_A_NOVA),
                new Harm(power + level, Integer.MAX_VALUE),
                new Nova((100f + 32 * level) / TICKS_OF_A_NOVA));
    }

    @PerEntity
    static Rotation circle(Entity self, Blade blade, Swarm.Run run, MutLookup<Position> places) {
        float angle = blade.angle() + Swarm.TURN * run.ticks() / Swarm.SECOND;
        Vec2 arm = Vec2.fromAngle(angle).times(blade.distance());
        places.find(blade.ship()).ifPresent(hub -> places.set(self, hub.plus(arm)));
        return new Rotation(3 * angle);
    }

    @PerEntity
    static Collider spread(Nova nova, Collider ring, Mut<Picture> look) {
        float radius = ring.width() / 2 + nova.growth();
        look.set(look.get().withSize(2.2f * radius, 2.2f * radius));
        return Collider.circle(radius).withLayers(Swarm.WEAPONS, Swarm.ENEMIES);
    }
}
