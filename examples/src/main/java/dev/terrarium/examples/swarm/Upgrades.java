package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import java.util.*;
import java.util.stream.*;

/** Gems, and the choice that each new level brings. The game waits until everybody has chosen. */
final class Upgrades {
    private static final int CHOICES = 3;
    private static final int HEALTH_A_LEVEL = 20;

    /** Thumbs have to find their way back from the dialog, and a wreck its way out of the horde. */
    private static final int TICKS_TO_GET_READY = 2 * Swarm.SECOND;

    /** With several players, one who has walked away must not hold up the rest. It counts from the last choice. */
    private static final int TICKS_TO_CHOOSE = 15 * Swarm.SECOND;

    @Component
    record Gem(int worth) {}

    @Component
    record Offer(List<Upgrade> choices, int waited) {}

    @Event
    record Choose(Seat seat, Upgrade upgrade) implements Order {}

    @Event
    record Gathered() {}

    /** Gems get rarer as kills get cheaper. */
    static void dropGem(World world, Position at, Horde.Kind kind) {
        int worth = kind == Horde.Kind.BRUTE ? 4 : 1;
        if (!world.random().chance(worth / (1 + world.resource(Swarm.Run.class).kills() / 2500.0))) return;
        world.spawn(
                new Gem(worth),
                at,
                Picture.of(Swarm.ART, 5)
                        .withSize(20 + 4 * worth, 20 + 4 * worth)
                        .withLayer(-1),
                new Fade(1, 0, Tween.over(30 * Swarm.SECOND, Easing.IN).then(Tween.Ending.DESPAWN)));
    }

    @PerEntity
    static Position gather(
            Entity self,
            Gem gem,
            Position at,
            Ships.Fleet fleet,
            Mut<Swarm.Run> run,
            Commands commands,
            EventWriter<Gathered> gathered) {
        for (int i = 0; i < fleet.beacons().size(); i++) {
            Ships.Beacon ship = fleet.beacons().get(i);
            Vec2 way = at.vectorTo(ship.at());
            if (way.length() < 20) {
                run.set(run.get().withGems(run.get().gems() + gem.worth()));
                gathered.send(new Gathered());
                commands.despawn(self);
            }
            if (way.length() < ship.reach()) return at.plus(way.limited(9));
        }
        return at;
    }

    @PerWorld
    static void levelUp(World world, Swarm.Run run, Rng random) {
        if (run.gems() < run.gemsNeeded() || world.resource(Swarm.Phase.class) != Swarm.Phase.FIGHTING) return;
        world.setResource(run.withGems(run.gems() - run.gemsNeeded()).withLevel(run.level() + 1));
        world.setResource(Swarm.Phase.CHOOSING);
        for (Entity entity : world.query(Ships.Ship.class).entities()) {
            Ships.Ship ship = world.get(entity, Ships.Ship.class);
            List<Upgrade> choices = new ArrayList<>(List.of(Upgrade.values()));
            choices.removeIf(each -> ship.level(each) >= Upgrade.MOST);
            while (choices.size() > CHOICES) choices.remove(random.nextInt(choices.size()));
            int health = ship.health() == 0 ? ship.mostHealth() / 2 : ship.health() + HEALTH_A_LEVEL;
            world.set(entity, ship.withHealth(Math.min(ship.mostHealth(), health)));
            world.setFor(entity, new Blows.Shielded(), TICKS_TO_GET_READY);
            if (!choices.isEmpty()) world.set(entity, new Offer(choices, 0));
        }
    }

    @PerWorld
    static void choose(World world, Players players, EventReader<Choose> orders) {
        List<Choose> chosen = orders.read();
        for (Entity entity : world.query(Offer.class).entities()) {
            Offer offer = world.get(entity, Offer.class);
            Seat seat = world.get(entity, Seat.class);
            boolean isLate = offer.waited() >= TICKS_TO_CHOOSE && players.all().size() > 1;
            world.set(entity, new Offer(offer.choices(), chosen.isEmpty() ? offer.waited() + 1 : 1));
            offer.choices().stream()
                    .filter(each -> isLate || chosen.contains(new Choose(seat, each)))
                    .findFirst()
                    .ifPresent(upgrade -> fit(world, entity, upgrade));
        }
        if (world.query(Offer.class).isEmpty()) world.setResource(Swarm.Phase.FIGHTING);
    }

    private static void fit(World world, Entity entity, Upgrade upgrade) {
        Ships.Ship old = world.get(entity, Ships.Ship.class);
        Ships.Ship ship = old.withUpgrades(
                Stream.concat(old.upgrades().stream(), Stream.of(upgrade)).toList());
        world.set(entity, upgrade == Upgrade.HULL ? ship.withHealth(ship.mostHealth()) : ship);
        world.remove(entity, Offer.class);
    }
}
