package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.checks.games.LaunchedProbe;
import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import dev.terrarium.support.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Saves, loads, records and replays through {@code ./play}. */
@Tag("displays")
class ExactStateTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void build() {
        Command.buildExamples();
    }

    /** Every example, so that a new one joins by itself. */
    static Stream<String> examples() {
        return Stream.of(Project.ROOT
                        .resolve("examples/src/main/java/dev/terrarium/examples")
                        .toFile()
                        .list())
                .sorted();
    }

    private Command play(String flags) {
        return Command.run(folder, (Project.PLAY + " " + flags + " --display headless").split(" ", -1));
    }

    private String closingLine(Command command) {
        assertThat(command.status()).as(command.err()).isZero();
        assertThat(command.out()).startsWith("tick=");
        return command.out();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void aSaveHalfWayChangesNothingInEitherEncodingOrOnAnotherJdk(String game) {
        String straight = closingLine(play(game + " --seed 5 --ticks 600"));
        for (String file : List.of("half.json", "half.sav")) {
            closingLine(play(game + " --seed 5 --ticks 300 --save " + file));

            String resume = "JAVA_HOME='" + Project.otherJavaHome() + "' '" + Project.PLAY + "' " + game
                    + " --display headless --ticks 300 --load " + file;
            assertThat(closingLine(Command.run(folder, "sh", "-c", resume))).isEqualTo(straight);
        }
    }

    @Test
    void aReplayHoldsTheOptionsAndTheSaveThatItStartedFrom() throws IOException {
        play("bounce --entities 40 --size 30x9 --seed 3 --ticks 50 --save start.sav");
        String recorded = closingLine(play("bounce --load start.sav --ticks 100 --record run.replay"));
        Files.delete(folder.resolve("start.sav"));

        assertThat(closingLine(play("bounce --replay run.replay --check-determinism --screenshot end.txt")))
                .isEqualTo(recorded)
                .startsWith("tick=150 entities=40 ");
        assertThat(Files.readAllLines(folder.resolve("end.txt"))).hasSize(9);
    }

    @Test
    void aReplayThatDivergesNamesTheTickAndFails() throws IOException {
        play("bounce --ticks 200 --record run.replay");
        Path file = folder.resolve("run.replay");
        Files.writeString(
                file, Files.readString(file).replaceFirst("(\"tick\":120,\"hash\":\")\\w+", "$1" + "0".repeat(16)));

        Command replay = play("bounce --replay run.replay");

        assertThat(replay.status()).isOne();
        assertThat(replay.err()).contains("diverges at tick 120").doesNotContain("Exception");
    }

    @Test
    void aFullDiskLeavesTheOldSaveWhole() {
        String saved = closingLine(play("bounce --ticks 5 --save game.sav"));

        Command full = Command.run(
                folder,
                "sh",
                "-c",
                "ulimit -f 200; '" + Project.PLAY
                        + "' bounce --display headless --entities 50000 --ticks 1 --save game.sav");

        assertThat(full.err()).contains("game.sav: it cannot be written, and is as it was");
        assertThat(full.status()).isOne();
        assertThat(folder.toFile().list()).containsExactly("game.sav");
        assertThat(closingLine(play("bounce --ticks 0 --load game.sav"))).isEqualTo(saved);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bounce --load absent.sav                 | 1 | absent.sav: it cannot be read
            shapes --load a.json                     | 1 | it is from the game "bounce"
            bounce --replay a.json                   | 1 | not a Terrarium replay
            bounce --load a.json --entities 9        | 2 | was made with --entities 6
            bounce --load a.json --seed 9            | 2 | was made with --seed 0
            bounce --load a.json --record ./a.json   | 2 | would overwrite
            bounce --load a.json --replay b          | 2 | cannot go with
            bounce --save absent/a.json              | 2 | does not exist
            """)
    void aMistakeIsNamedWithoutATrace(String flags, int status, String cause) {
        play("bounce --ticks 1 --save a.json");

        Command command = play(flags + " --ticks 1");

        assertThat(command.status()).isEqualTo(status);
        assertThat(command.err()).contains(cause).doesNotContain("Exception");
    }

    @Test
    void aRunInARealTerminalReplaysHeadlessToTheSameLine() {
        Command.requireTools("tmux");
        String screen;
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter("'" + Project.PLAY + "' orrery --record run.replay; echo en''ded");
            terminal.await("11 bodies");
            terminal.press("2");
            terminal.await("9 bodies");
            terminal.press("q");
            screen = terminal.await("ended");
        }

        assertThat(screen).contains(closingLine(play("orrery --replay run.replay")));
    }

    @Test
    void aKilledRecordingPlaysAsFarAsItGot() {
        Command.requireTools("tmux");
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter("'" + Project.PLAY + "' orrery --record run.replay");
            terminal.await("11 bodies");
            terminal.press("4");
            terminal.await("7 bodies");
            terminal.game().destroyForcibly();
        }

        Command replay = play("orrery --replay run.replay --screenshot end.txt");

        assertThat(replay.err()).contains("was cut off");
        assertThat(folder.resolve("end.txt")).content().contains("7 bodies");
    }

    @Test
    void aCrashLeavesAReplayThatCrashesAgain() throws IOException {
        Command.requireTools("tmux");
        Files.writeString(
                folder.resolve("probe"),
                "exec '" + String.join("' '", Project.java(LaunchedProbe.class)) + "' \"$@\"\n");
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter("sh probe 2>err; echo en''ded");
            terminal.await("keys:");
            terminal.press("x");
            terminal.await("ended");
        }
        List<String> report = Files.readAllLines(folder.resolve("err"));
        String replay = report.get(report.size() - 1).replaceFirst(".*run with --replay ", "");

        Command again = Command.run(folder, "sh", "probe", "--display", "headless", "--replay", replay);

        assertThat(Files.deleteIfExists(Path.of(replay))).isTrue();
        assertThat(again.err()).startsWith(report.get(0)).contains("told to fail");
    }

    @Test
    void aRecordingStaysTrueThroughAClickAnEditAndARewindInARealTerminal() {
        Command.requireTools("tmux");
        String screen;
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter("'" + Project.PLAY + "' dungeon --record run.replay; echo en''ded");
            terminal.await("Health 30/30");
            terminal.press("F1");
            terminal.await("Turn queue");
            terminal.await(
                    "mouse reports",
                    any -> terminal.format("#{mouse_all_flag}").strip().equals("1"));
            terminal.tmux("send-keys", "-l", "\033[<0;5;5M\033[<0;5;5m");
            terminal.await("Opacity");
            terminal.press("F9");
            Stream.of("Tab", "F5", "Down", "Enter", "7", "Enter").forEach(terminal::press);
            terminal.await("Health 7/30");
            Stream.of("F6", "F6", "F6", "Left", "F1", "Escape").forEach(terminal::press);
            screen = terminal.await("ended");
        }

        assertThat(screen).contains(closingLine(play("dungeon --replay run.replay --screenshot end.txt")));
        assertThat(folder.resolve("end.txt")).content().contains("Health 7/30");
    }
}
