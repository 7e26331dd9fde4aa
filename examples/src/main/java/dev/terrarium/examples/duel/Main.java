package dev.terrarium.examples.duel;

import dev.terrarium.launcher.Launcher;

/** Starts duel from the command line. */
public final class Main {
    public static void main(String[] args) {
        new Launcher("duel").launch(args, new Duel());
    }
}
