package dev.terrarium.examples.bounce;

import dev.terrarium.engine.Size;
import dev.terrarium.launcher.Launcher;
import java.util.function.Supplier;

/** Starts bounce from the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Launcher launcher = new Launcher("bounce");
        Supplier<Integer> entities = launcher.intFlag("--entities", 6, 0, 10_000_000, "How many glyphs in all.");
        Supplier<Size> size = launcher.sizeFlag(Bounce.STANDARD_SIZE, Bounce.SMALLEST_SIZE);
        launcher.launch(args, game -> game.install(new Bounce(entities.get(), size.get())));
    }
}
