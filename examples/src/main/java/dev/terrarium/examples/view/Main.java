package dev.terrarium.examples.view;

import dev.terrarium.engine.GameFile;
import dev.terrarium.launcher.Launcher;
import dev.terrarium.levels.Levels;
import java.util.Optional;
import java.util.function.Supplier;

/** Starts view from the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Launcher launcher = new Launcher("view").saves(Viewer.SAVES);
        Supplier<Optional<GameFile>> file =
                launcher.fileFlag("--level", "A Tiled map, a REXPaint picture or a text map. Default: brawl's level.");
        launcher.launch(
                args, game -> game.install(new Viewer(Levels.read(file.get().orElse(game.file("levels/brawl.txt"))))));
    }
}
