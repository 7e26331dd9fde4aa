package dev.terrarium.terminal.test;

import dev.terrarium.support.Probe;
import dev.terrarium.terminal.TerminalDisplay;

/** Plays the probe in the terminal. */
public final class TerminalProbe {
    private TerminalProbe() {}

    public static void main(String[] args) {
        Probe.playOn(TerminalDisplay.open());
    }
}
