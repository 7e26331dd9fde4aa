package dev.terrarium.examples.zombies;

import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.level.Level;
import dev.terrarium.launcher.Launcher;
import java.util.Optional;
import java.util.function.Supplier;

/** Starts zombies from the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Launcher launcher = new Launcher("zombies");
        Supplier<Optional<GameFile>> file = launcher.fileFlag(
                "--level", "A text map of 30 by 30: # wall, @ player, s survivor, z zombie, = safe zone.");
        launcher.launch(
                args,
                game -> game.install(
                        file.get().map(Level::ofText).map(Zombies::in).orElse(Zombies.STANDARD)));
    }
}
