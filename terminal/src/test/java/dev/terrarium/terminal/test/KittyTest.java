package dev.terrarium.terminal.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.KeyProbe;
import dev.terrarium.support.KeyProbe.Kind;
import dev.terrarium.support.Notes;
import dev.terrarium.support.Project;
import dev.terrarium.support.Xvfb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Presses real keys in kitty, under real layouts. Keys are named by their places on a US keyboard. */
@Tag("displays")
@Tag("slow")
class KittyTest {
    @TempDir
    Path folder;

    private Xvfb desktop;
    private Notes notes;

    @BeforeAll
    static void requireTools() {
        Command.requireTools("Xvfb", "xdotool", "setxkbmap", "timeout", "kitty");
    }

    @BeforeEach
    void open() throws IOException {
        desktop = new Xvfb(folder);
        notes = new Notes(folder.resolve("notes"));
    }

    @AfterEach
    void close() {
        desktop.close();
    }

    private Process play(String layout) throws IOException {
        desktop.layout(layout);
        List<String> command =
                new ArrayList<>(List.of("env", "LC_ALL=C.UTF-8", "kitty", "--config", "NONE", "--title", "probe"));
        command.addAll(Project.java(TerminalKeyProbe.class, KeyProbe.options(Kind.ACTIONS, notes)));
        Process kitty = desktop.start(command);
        desktop.run("xdotool", "windowfocus", "--sync", desktop.window());
        notes.await("player 2", "0,0");
        return kitty;
    }

    @ParameterizedTest
    @ValueSource(strings = {"ru", "fr"})
    void wasdMovesByPlaceAndNeverQuits(String layout) throws IOException {
        play(layout);
        desktop.keys("+w", "+a");
        notes.await("player 1", "-1,-1");
        desktop.keys("-w", "-a");
        notes.await("player 1", "0,0");
    }

    @Test
    void aHeldKeyFollowsTheFingerThroughASwitchOfLayout() throws IOException {
        play("us");
        desktop.keys("+w");
        notes.await("player 1", "0,-1");
        desktop.layout("ru");
        notes.await("press", "ц");
        assertThat(notes.of("player 1")).containsExactly("0,0", "0,-1");
        desktop.keys("-w");
        notes.await("down", "[]");
    }

    @Test
    void shiftControlAndAltAreKeysInWhateverOrderTheyComeUp() throws IOException {
        play("us");
        desktop.keys("+Alt", "+Control", "+Shift");
        notes.await("down", "[Alt, Control, Shift]");
        desktop.keys("-Alt", "-Shift", "-Control");
        notes.await("down", "[]");
        desktop.keys("+Shift", "+Alt");
        notes.await("down", "[Shift, Alt]");
        desktop.keys("-Shift", "-Alt");
        notes.await("down", "[]");
    }

    @Test
    void textIsWhatTheLayoutMakesOfTheKeys() throws IOException {
        play("de");
        desktop.keys(
                "=",
                "e",
                "+Shift",
                "y",
                "-Shift",
                "+Control",
                "v",
                "-Control",
                "+AltGr",
                "q",
                "-AltGr",
                "CapsLock",
                ";");
        notes.awaitText("éZ@Ö");
    }

    @Test
    void oneKeyLabelsThemAllAndNoAccentOrAltGrChangesThat() throws IOException {
        play("fr");
        desktop.keys("w");
        notes.await("labels", "ZQSDY");
        desktop.keys("[", "y", "+AltGr", "s", "-AltGr", "Enter");
        notes.await("press", "Enter");
        assertThat(notes.of("labels")).containsExactly("WASDY", "ZQSDY");
    }

    @Test
    void qQuitsWithCapsLockAndNotWithShift() throws Exception {
        Process kitty = play("us");
        desktop.keys("+Shift", "q", "-Shift");
        notes.awaitText("Q");
        desktop.keys("CapsLock", "e");
        notes.awaitText("QE");
        desktop.keys("q");
        assertThat(kitty.waitFor(30, TimeUnit.SECONDS)).isTrue();
    }
}
