package dev.terrarium.launcher.test;

import dev.terrarium.engine.Key;
import dev.terrarium.launcher.Launcher;
import dev.terrarium.support.Probe;

/** Starts the probe as a game's own main would. */
public final class LaunchedProbe {
    private LaunchedProbe() {}

    public static void main(String[] args) {
        new Launcher("probe").launch(args, game -> game.install(new Probe()).quitOn(Key.ESCAPE));
    }
}
