package dev.terrarium.examples.duel;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import dev.terrarium.engine.physics.*;

/** The rules. They know of seats and actions, and nothing of screens. */
public final class Duel implements Plugin {
    static final AxisAction TURN = AxisAction.of("turn", Cross.WASD.horizontal(), Cross.LEFT_STICK.horizontal());
    static final ButtonAction THRUST = ButtonAction.of("thrust", Key.at('w'), Gamepad.RIGHT_TRIGGER);
    static final ButtonAction FIRE = ButtonAction.of("fire", Key.SPACE, Gamepad.SOUTH);
    static final ButtonAction REMATCH = ButtonAction.of("rematch", Key.of('r'), Gamepad.NORTH);
    static final SpriteSheet ART = SpriteSheet.of("duel/ships.png", 96, 96);
    static final Bounds ARENA = new Bounds(0, 0, 640, 400, Bounds.Edge.WRAP);
    static final int GOAL = 5;

    @Component
    record Ship(int score) {}

    @Component
    record Reloading() {}

    @Component
    record Shot(Entity ship) {}

    @Event
    record Fired(Position at) {}

    @Event
    record Hit(Position at, Seat victim) {}

    @Override
    public void install(Game game) {
        game.pixels(640, 400).players(2, 4).actions(TURN, THRUST, FIRE, REMATCH);
        game.add(Physics.MOVE, Physics.KEEP_IN_BOUNDS, Physics.DETECT);
        game.add(DuelSystems.ALL).install(new Cockpit()).install(new Effects());
    }

    @PerWorld
    static void launch(EventReader<PlayerJoined> joined, Commands commands) {
        joined.forEach(player -> spawnShip(player.seat(), commands));
    }

    private static void spawnShip(Seat seat, Commands commands) {
        Position start = new Position(seat.index() % 2 == 0 ? 100 : 540, seat.index() % 3 == 0 ? 80 : 320);
        Rotation heading = new Rotation(seat.index() % 2 * (float) Math.PI);
        Prefab look = Prefab.of(Picture.of(ART, seat.index()).withSize(52, 52), Pivot.CENTRE);
        commands.spawn(seat, new Ship(0), start, heading, Velocity.ZERO, ARENA, Collider.circle(12), look);
    }

    @PerEntity
    static void leave(Entity self, Seat seat, Players players, Commands commands) {
        if (!players.has(seat)) commands.despawn(self);
    }

    @PerEntity
    static Rotation turn(Rotation heading, Seat seat, Players players, Time time) {
        return new Rotation(heading.radians() + 4 * players.of(seat).axis(TURN) * time.dt());
    }

    @PerEntity
    static Velocity thrust(Velocity speed, Rotation heading, Seat seat, Players players) {
        Vec2 push = Vec2.fromAngle(heading.radians()).times(5 * players.of(seat).pressure(THRUST));
        return Velocity.of(speed.vector().times(0.985f).plus(push));
    }

    @PerEntity
    @Without(Reloading.class)
    static void shoot(Entity self, Seat seat, Position at, Rotation heading, Players players, Commands commands) {
        if (!players.of(seat).isHeld(FIRE)) return;
        Velocity speed = Velocity.of(Vec2.fromAngle(heading.radians()).times(380));
        Prefab look = Prefab.of(Picture.of(ART, 4 + seat.index()).withLayer(-1), Pivot.CENTRE, Blend.ADD);
        commands.spawn(new Shot(self), at, heading, speed, ARENA, Collider.circle(5), look, Fade.away(80));
        commands.setFor(self, new Reloading(), 25);
        commands.run(world -> world.send(new Fired(at)));
    }

    @PerWorld
    static void strike(World world, Contacts contacts) {
        for (Contact contact : contacts.all()) {
            if (world.has(contact.self(), Shot.class) && world.has(contact.other(), Ship.class) && !isWon(world)) {
                Entity shooter = world.get(contact.self(), Shot.class).ship();
                if (shooter.equals(contact.other())) continue;
                world.find(shooter, Ship.class).ifPresent(ship -> world.set(shooter, new Ship(ship.score() + 1)));
                world.send(new Hit(world.get(contact.other(), Position.class), world.get(contact.other(), Seat.class)));
                world.despawn(contact.self());
            }
        }
    }

    @PerWorld
    static void rematch(World world, Players players, Commands commands) {
        if (isWon(world) && players.all().stream().anyMatch(player -> player.isPressed(REMATCH))) {
            world.query().despawnAll();
            players.all().forEach(player -> spawnShip(player.seat(), commands));
        }
    }

    private static boolean isWon(World world) {
        return world.query(Ship.class).entities().stream()
                .anyMatch(ship -> world.get(ship, Ship.class).score() == GOAL);
    }
}
