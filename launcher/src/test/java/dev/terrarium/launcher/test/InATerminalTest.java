package dev.terrarium.launcher.test;

import static dev.terrarium.support.Probe.tickOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import dev.terrarium.support.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starts and ends games in tmux. */
@Tag("displays")
class InATerminalTest {
    @TempDir
    Path folder;

    private Tmux terminal;

    @BeforeAll
    static void requireTmux() {
        Command.requireTools("tmux");
    }

    @BeforeEach
    void open() throws IOException {
        Project.writeScript(folder.resolve("probe"), LaunchedProbe.class, "-Djava.io.tmpdir=" + folder);
        Project.writeScript(folder.resolve("swarm"), Swarm.class);
        terminal = new Tmux(folder);
    }

    @AfterEach
    void close() {
        terminal.close();
    }

    @ParameterizedTest
    @CsvSource({"q, 0", "Escape, 0", "C-c, 0", "SIGTERM, 143", "SIGINT, 0"})
    void everyWayOutLeavesTheTerminalAsItWas(String way, int status) throws IOException {
        String modes = terminal.modes();
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");

        if (way.startsWith("SIG"))
            Command.run(
                    "sh",
                    "-c",
                    "kill -s " + way.substring(3) + " " + terminal.game().pid());
        else terminal.press(way);

        assertThat(terminal.await("status " + status)).doesNotContain("Exception");
        terminal.assertGivenBack(modes);
    }

    @ParameterizedTest
    @CsvSource({"TERM, 143", "INT, 0"})
    void theAnswerOfASlowTerminalDoesNotLandInTheShell(String signal, int status) throws IOException {
        String modes = terminal.modes();
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");

        // A tmux that stands still answers as late as a terminal at the end of a slow link.
        Command.run(
                "sh",
                "-c",
                "kill -s STOP %1$s; kill -s %2$s %3$d; sleep 0.6; kill -s CONT %1$s"
                        .formatted(
                                terminal.format("#{pid}"),
                                signal,
                                terminal.game().pid()));

        terminal.await("status " + status);
        terminal.assertGivenBack(modes);
    }

    @Test
    void anExceptionRestoresTheTerminalAndShowsItsTrace() throws IOException {
        terminal.tmux("resize-window", "-x", "160", "-y", "60");
        String modes = terminal.modes();
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");

        terminal.press("x");

        assertThat(terminal.await("status 1"))
                .contains(
                        "Probe.read failed at tick",
                        "the probe was told to fail",
                        "at dev.terrarium.support.Probe.read");
        terminal.assertGivenBack(modes);
    }

    @Test
    void ctrlCEndsAGameThatIsStuckInASystem() throws IOException {
        String modes = terminal.modes();
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");
        terminal.press("h");
        terminal.await("has a stuck game behind it", screen -> terminal.stacks().contains("Probe.read"));

        terminal.press("C-c");

        terminal.await("status 130");
        terminal.assertGivenBack(modes);
    }

    @Test
    void theGameExitsWhenItsTerminalClosesWithNoHangUpSignal() throws Exception {
        terminal.enter("trap '' HUP; sh probe");
        terminal.await("keys:");
        ProcessHandle game = terminal.game();

        terminal.close();

        // An orphan that has ended may never be reaped, so this asks for its command, which a zombie lacks.
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (game.info().command().isPresent() && System.nanoTime() < deadline) {
            Thread.sleep(30);
        }
        assertThat(game.info().command()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"sh probe | cat, is not a terminal", "TERM=dumb sh probe, TERM=dumb"})
    void withoutARealTerminalItSuggestsAnotherDisplay(String command, String cause) {
        terminal.tmux("resize-window", "-x", "200", "-y", "24");
        terminal.enter(command);

        assertThat(terminal.await("--display headless").lines().skip(1))
                .anyMatch(line -> line.startsWith("probe: ") && line.contains(cause))
                .noneMatch(line -> line.contains("Exception"));
    }

    @Test
    void fitTakesTheTerminalsSizeAndTheHashIsTheHeadlessOne() {
        terminal.tmux("resize-window", "-x", "60", "-y", "12");
        String headless = Launch.headless(folder, Swarm.class, "--size 60x12 --entities 50 --ticks 10")
                .out();

        terminal.enter("sh swarm --size fit --entities 50 --ticks 10 --fps 7");

        assertThat(headless).startsWith("tick=10 entities=50 hash=");
        terminal.await(headless.strip());
    }

    @Test
    void ctrlCEndsAHeadlessRunWithItsReports() {
        terminal.enter("sh swarm --display headless --stats --screenshot last.png");
        terminal.await(
                "has a running game behind it",
                screen -> terminal.hasGame() && terminal.stacks().contains("runHeadless"));

        terminal.press("C-c");

        terminal.await(
                "is back at the prompt",
                screen -> screen.contains("Swarm.move") && screen.strip().endsWith("ready>"));
        assertThat(folder.resolve("last.png")).isNotEmptyFile();
    }

    @Test
    void aToneWithNoDeviceIsSilence() {
        terminal.enter("sh probe");
        terminal.await("keys:");

        terminal.press("s");

        long playedAt = tickOf(terminal.await("keys: s"));
        terminal.await("has gone on", screen -> tickOf(screen) > playedAt + 30);
    }

    @Test
    void aMissingSoundIsNamed() throws IOException {
        String modes = terminal.modes();
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");

        terminal.press("m");

        assertThat(terminal.await("status 1"))
                .contains("probe: The asset \"absent.wav\" is not on the class path")
                .doesNotContain("Exception");
        terminal.assertGivenBack(modes);
    }

    @Test
    void aCrashLeavesAReplayThatCrashesAgain() throws IOException {
        terminal.enter("sh probe 2>err; echo en''ded");
        terminal.await("keys:");
        terminal.press("x");
        terminal.await("ended");
        String report = Files.readString(folder.resolve("err"));

        Command again = Launch.headless(folder, LaunchedProbe.class, "--replay " + Launch.replayOfCrash(report));

        assertThat(again.err())
                .startsWith(report.lines().findFirst().orElseThrow())
                .contains("told to fail");
    }
}
