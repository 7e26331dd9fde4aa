package dev.terrarium.examples.orrery;

import dev.terrarium.launcher.Launcher;

/** Starts orrery from the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        new Launcher("orrery").launch(args, new Orrery());
    }
}
