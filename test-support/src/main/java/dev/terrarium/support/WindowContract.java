package dev.terrarium.support;

import static org.assertj.core.api.Assertions.assertThat;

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

/** Plays a game in a real window, with real key and mouse events. Each kind of window extends it. */
@Tag("displays")
@SuppressWarnings("NullAway.Init") // JUnit calls open before each test.
public abstract class WindowContract {
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;

    private Path folder;

    private Xvfb desktop;

    /** The command that plays {@link Probe} in the window under test, on a screen of a scale. */
    protected abstract List<String> probe(int uiScale);

    @BeforeAll
    static void requireTools() {
        Command.requireTools("Xvfb", "xdotool", "import", "timeout");
    }

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = temporary;
        desktop = new Xvfb(folder);
    }

    @AfterEach
    void close() {
        desktop.close();
    }

    private Process startProbe(int uiScale) throws IOException {
        return desktop.startProbe(probe(uiScale));
    }

    private static int rgb(BufferedImage image, int x, int y) {
        return x < image.getWidth() && y < image.getHeight() ? image.getRGB(x, y) & 0xFFFFFF : -1;
    }

    private BufferedImage awaitPixel(int x, int y, int rgb) throws IOException {
        return desktop.await(
                "has " + Integer.toHexString(rgb) + " at " + x + "," + y, image -> rgb(image, x, y) == rgb);
    }

    private void holdRight() throws IOException {
        desktop.run("xdotool", "keydown", "Right");
        awaitPixel(10, 500, GREEN);
    }

    /** While the root has the focus, X sends keys, and their repeats, to the window under the pointer. So the pointer leaves too. */
    private void takeTheFocusAway() {
        desktop.run("xdotool", "mousemove", "2399", "1399");
        desktop.run("xdotool", "search", "--maxdepth", "0", "--name", "", "windowfocus");
    }

    private void click(int x, int y) {
        desktop.run("xdotool", "mousemove", "--window", desktop.window(), "" + x, "" + y, "click", "1");
    }

    @Test
    void aWindowOpensAtTwiceTheFontsSize() throws IOException {
        startProbe(1);

        BufferedImage image = awaitPixel(10, 500, RED);

        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(960, 576);
    }

    @Test
    void aKeyIsHeldUntilItsRelease() throws IOException {
        startProbe(1);
        holdRight();

        desktop.run("xdotool", "keyup", "Right");

        awaitPixel(10, 500, RED);
    }

    @Test
    void theLossOfFocusReleasesAKey() throws IOException {
        startProbe(1);
        holdRight();

        takeTheFocusAway();
        // By now the key has begun to repeat.
        desktop.run("xdotool", "sleep", "1");

        awaitPixel(10, 500, RED);
    }

    @Test
    void aClickBringsTheKeysBackAfterALossOfFocus() throws IOException {
        startProbe(1);
        holdRight();
        takeTheFocusAway();
        awaitPixel(10, 500, RED);
        desktop.run("xdotool", "keyup", "Right");

        click(1, 1);
        desktop.run("xdotool", "sleep", "0.5", "keydown", "Right");

        awaitPixel(10, 500, GREEN);
    }

    @Test
    void aQuitKeyClosesTheWindow() throws Exception {
        Process game = startProbe(1);

        desktop.run("xdotool", "key", "q");

        assertThat(game.waitFor(30, TimeUnit.SECONDS)).isTrue();
        assertThat(game.exitValue()).isZero();
    }

    /** Three times the font's size then fits, which is 1440 by 864, with bars of 80 and 68 around it. */
    private BufferedImage resizeTo1600By1000() throws IOException {
        desktop.run("xdotool", "windowmove", desktop.window(), "0", "0");
        desktop.run("xdotool", "windowsize", "--sync", desktop.window(), "1600", "1000");
        // Until the next frame the old picture shows, whose red may lie at the same place.
        return desktop.await(
                "has its lowest row above a bar",
                image -> rgb(image, 80, 68 + 863) == RED && rgb(image, 100, 68 + 864) == 0);
    }

    @Test
    void aResizedWindowIsLetterboxed() throws IOException {
        startProbe(1);

        BufferedImage image = resizeTo1600By1000();

        assertThat(List.of(
                        rgb(image, 79, 900),
                        rgb(image, 80 + 1440, 900),
                        rgb(image, 100, 68 + 864),
                        rgb(image, 100, 67)))
                .containsOnly(0);
    }

    @Test
    void aClickInAResizedWindowLandsInItsCell() throws IOException {
        startProbe(1);
        resizeTo1600By1000();

        click(80 + 30 * 18 + 2, 68 + 10 * 36 + 2);

        BufferedImage image = awaitPixel(80 + 30 * 18, 68 + 10 * 36, BLUE);
        assertThat(List.of(rgb(image, 80 + 31 * 18 - 1, 68 + 11 * 36 - 1), rgb(image, 80 + 31 * 18, 68 + 11 * 36)))
                .containsExactly(BLUE, 0x101014);
    }

    @Test
    void onAHiDpiScreenItFillsTheDevicesPixels() throws IOException {
        startProbe(2);

        BufferedImage image = awaitPixel(0, 1151, RED);

        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1920, 1152);
    }

    @Test
    void onAHiDpiScreenAClickLandsInItsCell() throws IOException {
        startProbe(2);

        click(30 * 24 + 4, 10 * 48 + 4);

        awaitPixel(30 * 24, 10 * 48, BLUE);
    }
}
