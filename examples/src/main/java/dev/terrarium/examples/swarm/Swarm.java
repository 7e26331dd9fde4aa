package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import dev.terrarium.engine.physics.*;

/** Puts the game together, and begins each run. The rules are Ships, Weapons, Horde and Upgrades, and the rest is the local side. */
public record Swarm(int firstEnemies) implements Plugin {
    static final int SECOND = 60;
    static final float TURN = 2 * (float) Math.PI;

    /** The layers of colliders. */
    static final int WALLS = 1, SHIPS = 2, ENEMIES = 4, WEAPONS = 8;

    static final SpriteSheet ART = SpriteSheet.of("swarm/sprites.png", 64, 64);

    @Resource
    enum Phase {
        FIGHTING,
        CHOOSING,
        WON,
        LOST;

        boolean isOver() {
            return this == WON || this == LOST;
        }
    }

    /** What the players share. {@code gems} counts towards the next level. */
    @Resource
    record Run(int ticks, int kills, int level, int gems) implements Swarm_RunWith {
        int gemsNeeded() {
            return 7 + 4 * level + level * level / 2;
        }
    }

    /** Starts a run. The number makes the first run differ from one launch to the next. */
    @Event
    record Begin(Seat seat, long number) implements Order {}

    @Override
    public void install(Game game) {
        game.pixels(960, 540).players(1, 4).actions(Ships.MOVE, Ships.AIM).bot(new Autopilot());
        game.pauseIn(Phase.CHOOSING).pauseIn(Phase.WON).pauseIn(Phase.LOST);
        game.add(SwarmSystems.begin(this).evenWhenPaused(), ShipsSystems.MUSTER.evenWhenPaused());
        game.add(UpgradesSystems.CHOOSE.inState(Phase.CHOOSING));
        game.add(ShipsSystems.GIVE_UP, ShipsSystems.STEER, ShipsSystems.SIGNAL, HordeSystems.AIM.every(12));
        game.add(HordeSystems.ALL.without(HordeSystems.AIM))
                .add(WeaponsSystems.ALL)
                .install(Physics.topDown());
        game.add(
                SystemGroup.of(BlowsSystems.STRIKE, BlowsSystems.BITE, UpgradesSystems.GATHER, UpgradesSystems.LEVEL_UP)
                        .after(Physics.DETECT));
        game.world().setResource(new Horde.Limit(Horde.LARGEST));
        reset(game.world());
        game.install(new Effects()).install(new Menus());
    }

    private void reset(World world) {
        world.query().despawnAll();
        world.setResource(Phase.FIGHTING);
        world.setResource(new Run(0, 0, 1, 0));
        world.setResource(new ContactLayers(SHIPS | WEAPONS));
        Arena.build(world);
        for (int i = 0; i < firstEnemies; i++) {
            Horde.Kind.MITE.spawn(world, Arena.openPlace(Position.ORIGIN, 400, 1500, world.random()));
        }
    }

    /** Nobody can restart a run that is still on. */
    @PerWorld
    void begin(World world, EventReader<Begin> orders) {
        for (Begin order : orders) {
            if (world.resource(Phase.class).isOver()
                    || world.resource(Run.class).ticks() < 2) {
                world.random().reseed(world.random().nextLong() + order.number());
                reset(world);
            }
        }
    }
}
