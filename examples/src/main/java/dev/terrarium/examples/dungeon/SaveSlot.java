package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.ButtonPress;
import dev.terrarium.engine.FileFailed;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Gamepad;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.LoadGame;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Quit;
import dev.terrarium.engine.SaveGame;
import java.util.Optional;

/** On the local side: saves on quitting, and resumes. With no file, as in a browser, it only quits. */
record SaveSlot(Optional<String> file) implements Plugin {
    static final ButtonAction QUIT = ButtonAction.of("quit", Key.of('q'), Key.ESCAPE, Gamepad.BACK);
    static final ButtonAction RESUME = ButtonAction.of("resume", Key.of('c'), Gamepad.LEFT_BUMPER);

    @Override
    public void install(Game game) {
        // The inspector lets a quit key through even while it has paused the game.
        game.quitOn(Key.of('q'), Key.ESCAPE).local().actions(QUIT, RESUME).add(SaveSlotSystems.handle(this));
    }

    @PerWorld
    void handle(World world, Local local, EventReader<ButtonPress> presses, EventReader<FileFailed> failures) {
        presses.forEach(press -> {
            world.removeResource(Panel.Notice.class);
            if (press.is(QUIT)) {
                quit(world, local);
            } else if (press.is(RESUME)) {
                file.ifPresent(name -> resume(world, local, name));
            }
        });
        failures.forEach(failure -> world.setResource(new Panel.Notice(failure.message())));
    }

    private void quit(World world, Local local) {
        // A game that has not begun must not overwrite one that has.
        if (file.isPresent() && Dungeon.isUnderWay(local.simulation())) {
            local.send(new Dungeon.Halt(local.seat()));
            world.send(new SaveGame(file.get()));
        }
        world.send(new Quit());
    }

    private static void resume(World world, Local local, String name) {
        if (Dungeon.isUnderWay(local.simulation())) {
            world.setResource(new Panel.Notice("Resume before the first move. Ctrl-C quits and keeps the old save."));
        } else {
            world.send(new LoadGame(name));
        }
    }
}
