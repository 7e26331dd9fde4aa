package dev.terrarium.terminal.test;

import dev.terrarium.support.KeyProbe;
import dev.terrarium.terminal.TerminalDisplay;

/** Plays a key probe in the terminal. */
public final class TerminalKeyProbe {
    private TerminalKeyProbe() {}

    public static void main(String[] args) {
        KeyProbe.playOn(TerminalDisplay.open());
    }
}
