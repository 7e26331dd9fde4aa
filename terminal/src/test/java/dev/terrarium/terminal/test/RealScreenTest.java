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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads what a game shows in tmux. */
@Tag("displays")
class RealScreenTest {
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

    @ParameterizedTest
    @CsvSource({
        "COLORTERM=truecolor, '<38;2;183;72;67m<40mrgb'",
        "TERM=xterm-256color, '<38;5;131m<40mrgb'",
        "TERM=xterm, <31m<40mrgb",
        "TERM=unheard-of, <31m<40mrgb",
        "NO_COLOR=1, rgb"
    })
    void coloursFollowTheEnvironment(String variable, String expected) {
        terminal.enter(variable + " sh probe");
        terminal.await("keys:");

        assertThat(terminal.screenWithColors().replace("\033[", "<")).startsWith(expected);
    }

    @Test
    void aGameTakesTheAlternateScreenAndHidesTheCursor() {
        terminal.enter("sh probe");
        terminal.await("keys:");

        assertThat(terminal.format("#{alternate_on} #{cursor_flag}")).isEqualTo("1 0");
    }

    @Test
    void awkwardTextStaysText() {
        terminal.enter("sh probe");

        assertThat(terminal.await("keys:")).contains("漢字é❤", "\uFFFD[2J\uFFFD]0;title\uFFFD");
        assertThat(terminal.format("#{pane_title}")).isNotEqualTo("title");
    }

    @Test
    void wideTextLeavesNoResidue() {
        terminal.enter("sh probe");
        terminal.await("keys:");

        terminal.press("n");

        assertThat(terminal.await("keys: n .")).contains("\na漢" + " ".repeat(17) + "|\n");
    }

    /** All that the probe shows but its tick, with the colours, once it has gone on for a few frames. */
    private String picture() {
        long now = tickOf(terminal.await("keys:"));
        terminal.await("has gone on", screen -> tickOf(screen) > now + 10);
        return terminal.tmux("capture-pane", "-p", "-e", "-N").replaceAll("tick: \\d+| +(?=\n)", "");
    }

    @Test
    void ctrlZGivesAUsableShellAndFgRepaintsTheGame() throws IOException {
        String modes = terminal.modes();
        terminal.enter("sh probe");
        String before = picture();
        for (int round = 0; round < 2; round++) {
            terminal.press("C-z");
            terminal.assertGivenBack(modes);

            terminal.enter("fg");
            assertThat(picture()).isEqualTo(before);
        }
        terminal.press("q");
        terminal.assertGivenBack(modes);
    }

    @Test
    void resizingDownAndBackRepaintsEverything() {
        terminal.enter("sh probe");
        String before = picture();

        terminal.tmux("resize-window", "-x", "1", "-y", "1");
        terminal.await("shows one corner", screen -> screen.strip().equals("r"));
        terminal.tmux("resize-window", "-x", "80", "-y", "24");

        assertThat(picture()).isEqualTo(before);
    }
}
