package dev.terrarium.examples.shapes;

import dev.terrarium.launcher.Launcher;
import java.util.function.Supplier;

/** Starts shapes from the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Launcher launcher = new Launcher("shapes");
        Supplier<Integer> entities = launcher.intFlag("--entities", 600, 0, 1_000_000, "How many shapes.");
        launcher.launch(args, game -> game.install(new Shapes(entities.get())));
    }
}
