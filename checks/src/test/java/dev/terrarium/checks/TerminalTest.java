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
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays games in tmux. */
@Tag("displays")
class TerminalTest {
    private static final Pattern FRAME_NUMBER = Pattern.compile("F:(\\d+) E:");
    private static final String RUNNING = "q or Esc quits";

    @TempDir
    Path folder;

    private Tmux terminal;
    private int sttyCount;

    @BeforeAll
    static void build() {
        Command.requireTools("tmux");
        Command.buildExamples();
    }

    @BeforeEach
    void open() throws IOException {
        Files.writeString(folder.resolve("play"), "exec '" + Project.PLAY + "' \"$@\"\n");
        Files.writeString(
                folder.resolve("probe"), "exec '" + String.join("' '", Project.java(LaunchedProbe.class)) + "'\n");
        terminal = new Tmux(folder);
    }

    @AfterEach
    void close() {
        terminal.close();
    }

    /** The modes as the shell finds them. */
    private String stty() throws IOException {
        String file = "stty" + ++sttyCount;
        terminal.enter("stty -g >" + file + "; echo " + file + " is'' saved");
        terminal.await(file + " is saved");
        return Files.readString(folder.resolve(file));
    }

    private void assertGivenBack(String modesBefore) throws IOException {
        terminal.await(
                "is the shell's again",
                screen -> screen.contains("stty1 is saved") && screen.strip().endsWith("ready>"));
        assertThat(terminal.screen()).doesNotContain(RUNNING, "keys:", "^[");
        assertThat(terminal.format("#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag}"))
                .isEqualTo("0 1 1 0");
        assertThat(stty()).isNotBlank().isEqualTo(modesBefore);
        assertThat(terminal.screenWithColors()).doesNotContain("\033[");
    }

    private static long frameNumber(String screen) {
        Matcher number = FRAME_NUMBER.matcher(screen);
        return number.find() ? Long.parseLong(number.group(1)) : 0;
    }

    private String awaitMoreFrames() {
        long now = frameNumber(terminal.await(RUNNING));
        return terminal.await("has gone on", screen -> frameNumber(screen) > now + 10);
    }

    @Test
    void bounceMovesInItsColoursAndAnArrowDoesNotQuit() {
        terminal.enter("sh play");
        String first = terminal.await(RUNNING);
        assertThat(terminal.format("#{alternate_on} #{cursor_flag}")).isEqualTo("1 0");

        List.of("Up", "Left", "M-Down", "F1").forEach(terminal::press);

        assertThat(awaitMoreFrames().indexOf('@')).isNotEqualTo(first.indexOf('@'));
        // A blank keeps whichever colour came last, so blanks may lie between a colour and its glyph.
        List<Pattern> colors = Stream.of(
                        "92m *@",
                        "93m *\\*",
                        "91m *#",
                        "96m *O",
                        "95m *\\+",
                        "94m *~",
                        "36mTerrarium bounce",
                        "33m *F:\\d+ E:6")
                .map(Pattern::compile)
                .toList();
        terminal.await("has every colour", screen -> {
            String colored = terminal.screenWithColors();
            return colors.stream().allMatch(color -> color.matcher(colored).find());
        });
    }

    @ParameterizedTest
    @CsvSource({"q, 0", "Escape, 0", "C-c, 0", "SIGTERM, 143", "SIGINT, 0"})
    void everyWayOutLeavesTheTerminalAsItWas(String way, int status) throws IOException {
        String modes = stty();
        terminal.enter("sh play; echo status $?");
        terminal.await(RUNNING);

        if (way.startsWith("SIG"))
            Command.run(
                    "sh",
                    "-c",
                    "kill -s " + way.substring(3) + " " + terminal.game().pid());
        else terminal.press(way);

        assertThat(terminal.await("status " + status)).doesNotContain("Exception");
        assertGivenBack(modes);
    }

    @Test
    void anExceptionRestoresTheTerminalAndShowsItsTrace() throws IOException {
        terminal.tmux("resize-window", "-x", "160", "-y", "60");
        String modes = stty();
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");

        terminal.press("x");

        assertThat(terminal.await("status 1"))
                .contains(
                        "Probe.read failed at tick",
                        "the probe was told to fail",
                        "at dev.terrarium.support.Probe.read");
        assertGivenBack(modes);
    }

    @Test
    void ctrlCEndsAGameThatIsStuckInASystem() throws IOException {
        String modes = stty();
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");
        terminal.press("h");
        ProcessHandle game = terminal.game();
        terminal.await(
                "has a stuck game behind it",
                screen -> Command.run(Project.JAVA_HOME + "/bin/jstack", "" + game.pid())
                        .out()
                        .contains("Probe.read"));

        terminal.press("C-c");

        terminal.await("status 130");
        assertGivenBack(modes);
    }

    @Test
    void ctrlZGivesAUsableShellAndFgRepaintsTheGame() throws IOException {
        String modes = stty();
        terminal.enter("sh play");
        for (int round = 0; round < 2; round++) {
            terminal.await(RUNNING);
            terminal.press("C-z");
            assertGivenBack(modes);

            terminal.enter("fg");
            assertThat(awaitMoreFrames()).startsWith("+" + "-".repeat(78) + "+");
        }
        terminal.press("q");
        assertGivenBack(modes);
    }

    @Test
    void resizingDownAndBackRepaintsEverything() {
        terminal.enter("sh play");
        terminal.await(RUNNING);

        terminal.tmux("resize-window", "-x", "1", "-y", "1");
        terminal.await("shows one corner", screen -> screen.strip().equals("+"));
        terminal.tmux("resize-window", "-x", "80", "-y", "24");

        List<String> lines = awaitMoreFrames().lines().toList();
        assertThat(List.of(lines.get(0), lines.get(22))).containsOnly("+" + "-".repeat(78) + "+");
        assertThat(lines.subList(1, 22)).allMatch(line -> line.matches("\\|.{78}\\|"));
    }

    @Test
    void fitTakesTheTerminalsSizeAndTheHashIsTheHeadlessOne() {
        terminal.tmux("resize-window", "-x", "60", "-y", "12");
        String headless = Command.run(
                        Project.PLAY, "--display", "headless", "--size", "60x12", "--entities", "50", "--ticks", "10")
                .out();

        terminal.enter("sh play --size fit --entities 50 --ticks 10 --fps 7");

        assertThat(headless).startsWith("tick=10 entities=50 hash=");
        terminal.await(headless.strip());
    }

    @Test
    void theGameExitsWhenItsTerminalClosesWithNoHangUpSignal() throws Exception {
        terminal.enter("trap '' HUP; sh play");
        terminal.await(RUNNING);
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
    @CsvSource({"sh play | cat, is not a terminal", "TERM=dumb sh play, TERM=dumb"})
    void withoutARealTerminalItSuggestsAnotherDisplay(String command, String cause) {
        terminal.tmux("resize-window", "-x", "200", "-y", "24");
        terminal.enter(command);

        assertThat(terminal.await("--display headless").lines().skip(1))
                .anyMatch(line -> line.startsWith("bounce: ") && line.contains(cause))
                .noneMatch(line -> line.contains("Exception"));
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

    @Test
    void underKittysProtocolAKeyIsHeldUntilItsReleaseOrTheLossOfFocus() {
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");

        send("%[?31u%[C%[119;;119u%[1;1:2C");
        long pressedAt = tickOf(terminal.await("held: [Right, w] taps: 1"));
        assertThat(terminal.await("is a second older", screen -> tickOf(screen) > pressedAt + 60))
                .contains("held: [Right, w]");
        send("%[1;1:3C");
        terminal.await("held: [w] taps: 1");
        send("%[O");
        terminal.await("held: [] taps: 1");
        send("%[99;5u");
        terminal.await("status 0");
    }

    private static long tickOf(String screen) {
        return Pattern.compile("tick: (\\d+)")
                .matcher(screen)
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .findFirst()
                .orElse(0);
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
    void aToneWithNoDeviceIsSilenceAndAMissingSoundIsNamed() throws IOException {
        String modes = stty();
        terminal.enter("sh probe; echo status $?");
        terminal.await("keys:");
        terminal.press("s");
        long playedAt = tickOf(terminal.await("keys: s"));
        terminal.await("has gone on", screen -> tickOf(screen) > playedAt + 30);

        terminal.press("m");

        assertThat(terminal.await("status 1"))
                .contains("probe: The asset \"absent.wav\" is not on the class path")
                .doesNotContain("Exception");
        assertGivenBack(modes);
    }

    @ParameterizedTest
    @CsvSource({"shapes, frames/s", "orrery, 11 bodies"})
    void aGameOfPixelsShowsInHalfBlocks(String game, String caption) {
        terminal.enter("sh play " + game);

        terminal.await(
                "shows the game",
                screen -> screen.contains(caption)
                        && screen.chars().filter(c -> c == '▀' || c == '▄').count() > 50);
    }

    @Test
    void ctrlCEndsAHeadlessRunWithItsReports() {
        terminal.enter("sh play --display headless --stats --screenshot last.png");
        terminal.await(
                "has a running game behind it",
                screen -> terminal.hasGame()
                        && Command.run(
                                        Project.JAVA_HOME + "/bin/jstack",
                                        "" + terminal.game().pid())
                                .out()
                                .contains("runHeadless"));

        terminal.press("C-c");

        terminal.await(
                "is back at the prompt",
                screen -> screen.contains("Motion.move") && screen.strip().endsWith("ready>"));
        assertThat(folder.resolve("last.png")).isNotEmptyFile();
    }

    @Test
    void awkwardTextStaysTextAndLeavesNoResidue() {
        terminal.enter("sh probe");
        assertThat(terminal.await("keys:")).contains("漢字é❤", "\uFFFD[2J\uFFFD]0;title\uFFFD");
        assertThat(terminal.format("#{pane_title}")).isNotEqualTo("title");

        terminal.press("n");

        assertThat(terminal.await("keys: n .")).contains("\na漢" + " ".repeat(17) + "|\n");
    }

    @Test
    void keysTypedAheadArriveAndSoDoesASequenceSplitAtEveryByte() {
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
