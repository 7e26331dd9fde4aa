package dev.terrarium.terminal.test;

import static dev.terrarium.support.Probe.tickOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import dev.terrarium.support.Tmux;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sends keys and clicks to a game in tmux. */
@Tag("displays")
class RealInputTest {
    @TempDir
    Path folder;

    private Tmux terminal;

    @BeforeAll
    static void requireTmux() {
        Command.requireTools("tmux");
    }

    @BeforeEach
    void open() throws IOException {
        Project.writeScript(folder.resolve("probe"), TerminalProbe.class);
        terminal = new Tmux(folder);
    }

    @AfterEach
    void close() {
        terminal.close();
    }

    /** Sends what a terminal would, with % for Escape. */
    private void send(String sequences) {
        terminal.tmux("send-keys", "-l", sequences.replace('%', '\033'));
    }

    @Test
    void withNoReleasesAKeyLetsGoByItself() {
        terminal.enter("sh probe");
        terminal.await("keys:");

        terminal.press("Right");

        terminal.await("held: [] taps: 1");
    }

    private long holdRightAndWUnderKittysProtocol() {
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");
        send("%[?31u%[C%[119;;119u%[1;1:2C");
        return tickOf(terminal.await("held: [Right, w] taps: 1"));
    }

    @Test
    void underKittysProtocolAKeyIsHeldUntilItsRelease() {
        long pressedAt = holdRightAndWUnderKittysProtocol();
        assertThat(terminal.await("is a second older", screen -> tickOf(screen) > pressedAt + 60))
                .contains("held: [Right, w]");

        send("%[1;1:3C");

        terminal.await("held: [w] taps: 1");
    }

    @Test
    void underKittysProtocolTheLossOfFocusReleasesEveryKey() {
        holdRightAndWUnderKittysProtocol();

        send("%[O");

        terminal.await("held: [] taps: 1");
    }

    @Test
    void underKittysProtocolCtrlCStillQuits() {
        holdRightAndWUnderKittysProtocol();

        send("%[99;5u");

        terminal.await("status 0");
    }

    @Test
    void aClickLandsInItsCell() {
        terminal.enter("sh probe");
        terminal.await("keys:");
        assertThat(terminal.format("#{mouse_all_flag} #{mouse_sgr_flag}")).isEqualTo("1 1");

        send("%[<0;31;11M%[<0;31;11m%[<35;5;5M");

        assertThat(terminal.await("X").lines().toList().get(10).indexOf('X')).isEqualTo(30);
    }

    @Test
    void aMouseReportThatStallsHalfwayTypesNothing() {
        terminal.enter("sh probe");
        terminal.await("keys:");
        send("%[<0;3");
        terminal.tmux("run-shell", "-d", "0.7");
        send("1;11M%[<0;31;11ma");
        assertThat(terminal.await(" a .")).contains("keys: MouseLeft a .");
    }

    @Test
    void aClickInTheOldestFormLandsInItsCellAndEnds() {
        terminal.enter("sh probe");
        terminal.await("keys:");
        send("%[M ?+");
        assertThat(terminal.await("held: [MouseLeft]").lines().toList().get(10).indexOf('X'))
                .isEqualTo(30);
        send("%[M#?+");
        assertThat(terminal.await("held: []")).contains("keys: MouseLeft .");
    }

    @Test
    void theMouseIsAskedForThoughTheTerminalsDescriptionNamesNone() {
        terminal.enter("TERM=vt100 sh probe");
        terminal.await("keys:");
        assertThat(terminal.format("#{mouse_all_flag} #{mouse_sgr_flag}")).isEqualTo("1 1");
    }

    @Test
    void aRussianLetterHoldsTheLatinOneOfItsPlace() {
        terminal.enter("sh probe");
        terminal.await("keys:");
        send("%[?31u%[1094;;1094u");
        terminal.await("held: [ц, w]");
    }

    @Test
    void keysTypedAheadArrive() {
        terminal.enter("sh probe");
        terminal.press("a");

        terminal.await("keys: a .");
    }

    @Test
    void aSequenceSplitAtEveryByteArrivesWhole() {
        terminal.enter("sh probe");
        terminal.press("a");
        terminal.await("keys: a .");

        // One tmux command, so that the gaps are its own. A busy machine can stretch one past the wait for a lone
        // Escape, so there are a few tries.
        String[] split = String.join(
                        " ; run-shell -d 0.02 ; ",
                        "send-keys -H 1b",
                        "send-keys -H 5b",
                        "send-keys -H 41 c3",
                        "send-keys -H a9")
                .split(" ", -1);
        String screen = "";
        for (int attempt = 1; attempt <= 3 && !screen.contains("Up é"); attempt++) {
            terminal.tmux(split);
            terminal.press("" + attempt);
            screen = terminal.await("é " + attempt + " .");
        }

        assertThat(screen).containsPattern("(a|\\d) Up é \\d \\.");
    }
}
