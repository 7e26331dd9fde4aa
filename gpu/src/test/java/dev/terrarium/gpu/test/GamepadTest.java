package dev.terrarium.gpu.test;

import dev.terrarium.support.Command;
import dev.terrarium.support.Notes;
import dev.terrarium.support.Project;
import dev.terrarium.support.Xvfb;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives a virtual gamepad through SDL, in a real window. */
@Tag("displays")
class GamepadTest {
    private static final String AT_REST = "0.0,0.0 - 0.0";

    private Xvfb desktop;
    private Notes notes;
    private Process game;

    @BeforeAll
    static void requireTools() {
        Command.requireTools("Xvfb", "xdotool", "timeout");
    }

    @BeforeEach
    void plugIn(@TempDir Path folder) throws IOException {
        desktop = new Xvfb(folder);
        notes = new Notes(folder.resolve("notes"));
        game = desktop.start(Project.java(GamepadProbe.class, "-Dnotes=" + notes.file()));
        notes.await("player", AT_REST);
        work("plug", "south down");
        notes.await("player", "0.0,0.0 fire 0.0");
    }

    @AfterEach
    void close() {
        desktop.close();
    }

    private void work(String... lines) throws IOException {
        game.getOutputStream().write((String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
        game.getOutputStream().flush();
    }

    @Test
    void sticksAndTriggersAreAnalogue() throws IOException {
        work("south up", "axis 1 -32768");
        notes.await("player", "0.0,-1.0 - 0.0");
        work("axis 1 0", "axis 0 32767", "axis 5 32767");
        notes.await("player", "1.0,0.0 - 1.0");
        // A joystick's trigger rests at its lowest value, so 0 is half way, less the dead zone.
        work("axis 0 2000", "axis 5 0");
        notes.await("player", "0.0,0.0 - 0.4");
    }

    @Test
    void unpluggingReleasesWhatWasHeldAndTheNextPadTakesOver() throws IOException {
        work("unplug");
        notes.await("player", AT_REST);
        work("plug", "axis 0 -32768");
        notes.await("player", "-1.0,0.0 - 0.0");
    }

    @Test
    void aRumbleReachesBothMotors() throws IOException {
        work("rumble");
        notes.await("rumble", "65535,65535");
    }
}
