package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import dev.terrarium.engine.physics.*;
import java.util.*;

/** The players' ships. */
final class Ships {
    static final DirectionAction MOVE = DirectionAction.of("move", Cross.WASD, Cross.LEFT_STICK);
    static final DirectionAction AIM = DirectionAction.of("aim", Cross.ARROWS, Cross.RIGHT_STICK);

    /** One with no health left is a wreck, until the others reach the next level. */
    @Component
    record Ship(int health, List<Upgrade> upgrades) implements Ships_ShipWith {
        int level(Upgrade upgrade) {
            return Collections.frequency(upgrades, upgrade);
        }

        int mostHealth() {
            return 100 + 30 * level(Upgrade.HULL);
        }
    }

    /** Where the ships that fly are, and how far each draws gems in. */
    @Resource
    record Fleet(List<Beacon> beacons) {
        /** To the nearest of them. */
        Vec2 wayFrom(Position place) {
            return beacons.stream()
                    .map(ship -> place.vectorTo(ship.at()))
                    .min(Comparator.comparing(Vec2::length))
                    .orElse(Vec2.ZERO);
        }
    }

    record Beacon(Position at, float reach) {}

    @Event
    record GiveUp(Seat seat) implements Order {}

    /** Gives each player a ship, fitted like the others', and takes away that of one who has left. */
    @PerWorld
    static void muster(World world, Players players) {
        List<Seat> flying = new ArrayList<>();
        world.query(Ship.class, Seat.class).entities().forEach(ship -> {
            flying.add(world.get(ship, Seat.class));
            if (!players.has(world.get(ship, Seat.class))) world.despawn(ship);
        });
        for (Actions player : players.all()) {
            int seat = player.seat().index();
            if (flying.contains(player.seat())) continue;
            Prefab body = Prefab.of(
                    Velocity.ZERO,
                    Footing.AIRBORNE,
                    new Crowd(40),
                    Collider.circle(13).withLayers(Swarm.SHIPS, Swarm.WALLS | Swarm.ENEMIES));
            Prefab look =
                    Prefab.of(Picture.of(Swarm.ART, seat).withSize(52, 52).withLayer(4), new Rotation(0), Pivot.CENTRE);
            List<Upgrade> fittings = world.query(Ship.class)
                    .first()
                    .map(ship -> world.get(ship, Ship.class).upgrades())
                    .orElse(List.of(Upgrade.BLASTER));
            world.spawn(player.seat(), new Ship(100, fittings), new Position(50 * seat, 0), body, look);
        }
    }

    @PerWorld
    static void giveUp(World world, EventReader<GiveUp> orders) {
        for (GiveUp order : orders) {
            world.query(Ship.class).forEach(Ship.class, (entity, ship) -> {
                if (world.get(entity, Seat.class).equals(order.seat())) world.set(entity, ship.withHealth(0));
            });
        }
    }

    @PerEntity
    static void steer(Ship ship, Seat seat, Mut<Velocity> speed, Mut<Rotation> heading, Players players) {
        Actions pilot = players.of(seat);
        Vec2 wanted = pilot.direction(MOVE).times(ship.health() > 0 ? 190 + 22 * ship.level(Upgrade.ENGINE) : 0);
        speed.set(Velocity.of(speed.get().vector().lerp(wanted, 0.2f)));
        if (pilot.direction(AIM).length() > 0)
            heading.set(new Rotation(pilot.direction(AIM).angle()));
    }

    @PerWorld
    static Fleet signal(World world) {
        List<Beacon> beacons = new ArrayList<>();
        for (Entity entity : world.query(Ship.class).entities()) {
            Ship ship = world.get(entity, Ship.class);
            world.set(entity, new Opacity(ship.health() > 0 ? 1 : 0.3f));
            if (ship.health() > 0)
                beacons.add(new Beacon(world.get(entity, Position.class), 130 + 60 * ship.level(Upgrade.MAGNET)));
        }
        if (beacons.isEmpty() && !world.query(Ship.class).isEmpty()) world.setResource(Swarm.Phase.LOST);
        return new Fleet(beacons);
    }
}
