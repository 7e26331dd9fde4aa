package dev.terrarium.desktop.test;

import dev.terrarium.desktop.window.WindowDisplay;
import dev.terrarium.support.Probe;

/** Plays the probe in a window. */
public final class WindowProbe {
    private WindowProbe() {}

    public static void main(String[] args) {
        Probe.playOn(WindowDisplay.open("probe"));
    }
}
