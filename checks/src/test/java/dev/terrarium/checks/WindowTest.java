package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.checks.games.LaunchedProbe;
import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import dev.terrarium.support.Tmux;
import dev.terrarium.support.Xvfb;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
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

/** Plays games in a real window, with real key and mouse events. */
@Tag("displays")
class WindowTest {
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;

    @TempDir
    Path folder;

    private Xvfb desktop;

    @BeforeAll
    static void build() {
        Command.requireTools("Xvfb", "xdotool", "import", "timeout");
        Command.buildExamples();
    }

    @BeforeEach
    void open() throws IOException {
        desktop = new Xvfb(folder);
    }

    @AfterEach
    void close() {
        desktop.close();
    }

    private Process startProbe(int uiScale) throws IOException {
        List<String> command = Project.java(LaunchedProbe.class, "-Dsun.java2d.uiScale=" + uiScale);
        command.addAll(List.of("--display", "window"));
        return desktop.startProbe(command);
    }

    private static int rgb(BufferedImage image, int x, int y) {
        return x < image.getWidth() && y < image.getHeight() ? image.getRGB(x, y) & 0xFFFFFF : -1;
    }

    private BufferedImage awaitPixel(int x, int y, int rgb) throws IOException {
        return desktop.await(
                "has " + Integer.toHexString(rgb) + " at " + x + "," + y, image -> rgb(image, x, y) == rgb);
    }

    @Test
    void aKeyIsHeldUntilItsReleaseOrTheLossOfFocusAndQQuits() throws Exception {
        Process game = startProbe(1);

        desktop.run("xdotool", "keydown", "Right");
        BufferedImage image = awaitPixel(10, 500, GREEN);
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(960, 576);
        desktop.run("xdotool", "keyup", "Right");
        awaitPixel(10, 500, RED);

        desktop.run("xdotool", "keydown", "Right");
        awaitPixel(10, 500, GREEN);
        desktop.run("xdotool", "search", "--maxdepth", "0", "--name", "", "windowfocus");
        awaitPixel(10, 500, RED);

        desktop.run(
                "xdotool",
                "keyup",
                "Right",
                "mousemove",
                "--window",
                desktop.window(),
                "1",
                "1",
                "click",
                "1",
                "sleep",
                "0.5",
                "keydown",
                "Right");
        awaitPixel(10, 500, GREEN);
        desktop.run("xdotool", "keyup", "Right", "key", "q");
        assertThat(game.waitFor(30, TimeUnit.SECONDS)).isTrue();
        assertThat(game.exitValue()).isZero();
    }

    @Test
    void aResizedWindowIsLetterboxedAndAClickStillLandsInItsCell() throws IOException {
        startProbe(1);

        // Three times the font's size fits, which is 1440 by 864, with bars of 80 and 68 around it.
        desktop.run(
                "xdotool",
                "windowmove",
                desktop.window(),
                "0",
                "0",
                "windowsize",
                "--sync",
                desktop.window(),
                "1600",
                "1000");
        BufferedImage image = awaitPixel(80, 68 + 863, RED);
        assertThat(List.of(rgb(image, 79, 900), rgb(image, 100, 68 + 864))).containsOnly(0);

        desktop.run(
                "xdotool",
                "mousemove",
                "--window",
                desktop.window(),
                "" + (80 + 30 * 18 + 2),
                "" + (68 + 10 * 36 + 2),
                "click",
                "1");
        image = awaitPixel(80 + 30 * 18, 68 + 10 * 36, BLUE);
        assertThat(List.of(rgb(image, 80 + 31 * 18 - 1, 68 + 11 * 36 - 1), rgb(image, 80 + 31 * 18, 68 + 11 * 36)))
                .containsExactly(BLUE, 0x101014);
    }

    @Test
    void onAHiDpiScreenItFillsTheDevicesPixelsAndFindsThePointer() throws IOException {
        startProbe(2);

        desktop.run(
                "xdotool",
                "mousemove",
                "--window",
                desktop.window(),
                "" + (30 * 24 + 4),
                "" + (10 * 48 + 4),
                "click",
                "1");

        BufferedImage image = awaitPixel(30 * 24, 10 * 48, BLUE);
        assertThat(List.of(image.getWidth(), image.getHeight(), rgb(image, 0, 1151)))
                .containsExactly(1920, 1152, RED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bounce --entities 40", "shapes", "orrery"})
    void oneSeedGivesOneHashOnEveryDisplayAtAnyFrameRate(String game) {
        Command.requireTools("tmux");
        String command = "'" + Project.PLAY + "' " + game + " --seed 9 --ticks 20";
        String headless =
                Command.run("sh", "-c", command + " --display headless").out();
        assertThat(headless).startsWith("tick=20 ");

        assertThat(desktop.run("sh", "-c", command + " --display window --fps 144"))
                .isEqualTo(headless);
        assertThat(desktop.run("sh", "-c", command + " --display window --fps 7 --threads 2"))
                .isEqualTo(headless);
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter(command + " --fps 45");
            terminal.await(headless.strip());
        }
    }
}
