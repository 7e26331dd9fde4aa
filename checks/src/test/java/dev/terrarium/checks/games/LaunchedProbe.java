package dev.terrarium.checks.games;

import dev.terrarium.launcher.Launcher;
import dev.terrarium.support.Probe;

/** Starts the probe as a game's own main would. */
public final class LaunchedProbe {
    private LaunchedProbe() {}

    public static void main(String[] args) {
        new Launcher("probe").launch(args, new Probe());
    }
}
