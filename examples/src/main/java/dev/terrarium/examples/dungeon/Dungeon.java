package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.Gamepad;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.WorldView;
import dev.terrarium.engine.grid.CellSize;
import dev.terrarium.engine.turns.Turns;
import java.util.List;
import java.util.Optional;

/** The game: from a first floor of its own or a generated one, and with the file that quitting saves to. */
public record Dungeon(Optional<GameFile> firstFloor, String saveFile) implements Plugin {
    static final ButtonAction RESTART = ButtonAction.of("restart", Key.of('r'), Gamepad.START);

    @Resource
    enum Fate {
        ALIVE,
        DEAD,
        CROWNED
    }

    /** The time of the hero's first turn. */
    @Resource
    record Opening(long time) {}

    /** Sent before a save, so that the hero stands still when it is resumed. */
    @Event
    record Halt(Seat seat) implements Order {}

    @Override
    public void install(Game game) {
        game.cells(80, 24)
                .ticksPerSecond(60)
                .background(Color.rgb(0x0C0D12))
                .actions(RESTART)
                .add(DungeonSystems.restart(this), DungeonSystems.HALT)
                .add(Turns.loop(Monsters::decide).inState(Fate.ALIVE))
                .add(HeroSystems.STOP_AT_DANGER)
                .add(SystemDef.of("Floor.hideUnseen", Floor::hideUnseen))
                .add(Turns.PLACE)
                .install(Controls::install)
                .install(new SaveSlot(game.canSave() ? Optional.of(saveFile) : Optional.empty()))
                .install(Screen::install)
                .bot(new Explorer());
        game.local().paint(new Panel(game.local(), game.canSave()));
        start(game.world());
    }

    private void start(World world) {
        world.query().despawnAll();
        world.setResource(new CellSize(2, 1));
        world.setResource(Fate.ALIVE);
        world.setResource(new Opening(Turns.now(world) + Turns.TURN));
        world.setResource(new Log(List.of("The crown (*) lies " + Floor.DEEPEST + " floors down.")));
        Entity hero = world.spawn(Hero.PREFAB);
        Floor.enter(world, hero, 1, firstFloor.orElseGet(() -> Digger.dig(world.random(), 1)));
    }

    @PerWorld
    void restart(World world, Fate fate, Players players) {
        if (fate != Fate.ALIVE && players.first().isPressed(RESTART)) {
            start(world);
        }
    }

    @PerWorld
    static void halt(World world, EventReader<Halt> halts) {
        halts.forEach(halt -> Turns.forgetOrders(world));
    }

    static boolean isUnderWay(WorldView world) {
        return world.resource(Fate.class) == Fate.ALIVE
                && Turns.now(world) > world.resource(Opening.class).time();
    }
}
