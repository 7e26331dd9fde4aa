package dev.terrarium.gpu.test;

import dev.terrarium.engine.host.Display;
import dev.terrarium.gpu.SdlProvider;
import dev.terrarium.support.KeyProbe;
import dev.terrarium.support.Probe;

/** Plays a probe in the GPU's window: the one of keys, if the system property {@code kind} names a game. */
public final class SdlProbe {
    private SdlProbe() {}

    public static void main(String[] args) {
        Display window = new SdlProvider().open("probe");
        if (System.getProperty("kind") == null) {
            Probe.playOn(window);
        } else {
            KeyProbe.playOn(window);
        }
    }
}
