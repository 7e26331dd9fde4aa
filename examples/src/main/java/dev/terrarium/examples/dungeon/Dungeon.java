package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.grid.CellSize;
import dev.terrarium.engine.turns.HealthBar;
import dev.terrarium.engine.turns.Turns;
import java.util.List;
import java.util.Optional;

/** The game: from a first floor of its own or a generated one, and with the file that quitting saves to. */
public record Dungeon(Optional<GameFile> firstFloor, String saveFile) implements Plugin {
    @Resource
    enum Fate {
        ALIVE,
        DEAD,
        CROWNED
    }

    /** The time of the hero's first turn. */
    @Resource
    record Opening(long time) {}

    @Override
    public void install(Game game) {
        game.cells(80, 24)
                .ticksPerSecond(60)
                .background(Color.rgb(0x0C0D12))
                .quitOn(Key.of('q'), Key.of('Q'), Key.ESCAPE)
                .bind("save", Key.of('q'), Key.ESCAPE)
                .bind("continue", Key.of('c'))
                .bind("restart", Key.of('r'))
                .add(SaveKeysSystems.handle(new SaveKeys(game.canSave() ? Optional.of(saveFile) : Optional.empty())))
                .add(SystemDef.of("Dungeon.restart", this::start).when(Dungeon::wantsRestart))
                .add(Turns.loop(Hero::actionFor, Monsters::decide).inState(Fate.ALIVE))
                .add(SystemDef.of("Floor.hideUnseen", Floor::hideUnseen))
                .add(Turns.PLACE)
                .paint(Screen::paintFloor)
                .paint(HealthBar.PAINTER)
                .paint((world, canvas) -> Screen.paintStatus(world, canvas, game.canSave()));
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

    private static boolean wantsRestart(World world) {
        return world.resource(Fate.class) != Fate.ALIVE
                && world.resource(Input.class).isPressed("restart");
    }

    static boolean isUnderWay(World world) {
        return world.resource(Fate.class) == Fate.ALIVE
                && Turns.now(world) > world.resource(Opening.class).time();
    }
}
