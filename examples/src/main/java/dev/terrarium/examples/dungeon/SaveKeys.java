package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.FileFailed;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.LoadGame;
import dev.terrarium.engine.SaveGame;
import dev.terrarium.engine.turns.Turns;
import java.util.Optional;

/** Saves on quitting, and resumes. With no file, as in a browser, it does neither. */
record SaveKeys(Optional<String> file) {
    @PerWorld
    void handle(World world, Input input, EventReader<FileFailed> failures) {
        failures.forEach(failure -> Log.add(world, failure.message()));
        if (file.isEmpty()) {
            return;
        }
        // A game that has not begun must not overwrite one that has.
        if (input.isPressed("save") && Dungeon.isUnderWay(world)) {
            Turns.forgetKeys(world);
            world.send(new SaveGame(file.get()));
        } else if (input.isPressed("continue") && Dungeon.isUnderWay(world)) {
            Log.add(world, "c works only before the first move. Ctrl-C quits and keeps the old save.");
        } else if (input.isPressed("continue")) {
            world.send(new LoadGame(file.get()));
        }
    }
}
