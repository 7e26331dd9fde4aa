package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.checks.games.PageProbe;
import dev.terrarium.support.Command;
import dev.terrarium.support.Maps;
import dev.terrarium.support.Project;
import dev.terrarium.web.Web;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

@Tag("shipping")
class BrowserTest {
    private static final int PLAYER_RED = 0xFFE53935;

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        Command.buildExamples();
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private BufferedImage assertSameAsTheJvm(String game) throws IOException {
        browser.serve(folder, Project.PLAY, game, "--display", "web", "--seed", "5");
        Command jvm = Command.run(
                folder,
                Project.PLAY,
                game,
                "--display",
                "headless",
                "--seed",
                "5",
                "--ticks",
                "600",
                "--screenshot",
                "jvm.png");

        assertThat(browser.closingLine("ticks=600"))
                .startsWith("tick=600 ")
                .isEqualTo(jvm.out().strip());
        return ImageIO.read(folder.resolve("jvm.png").toFile());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bounce", "shapes"})
    void aSeedGivesTheJvmsHashAndPixels(String game) throws IOException {
        BufferedImage expected = assertSameAsTheJvm(game);

        assertThat(Arrays.mismatch(pixels(browser.picture()), pixels(expected))).isEqualTo(-1);
        assertThat(browser.closingLine("ticks=1&entities=many")).contains("\"many\" is not a whole number");
    }

    private static int playersColumn() {
        BufferedImage picture = browser.picture();
        int[] all = pixels(picture);
        return IntStream.range(0, all.length)
                        .filter(i -> all[i] == PLAYER_RED)
                        .findFirst()
                        .orElse(-1)
                % picture.getWidth();
    }

    @Test
    void zombiesAnswersAHeldKeyAndQuits() throws IOException {
        assertSameAsTheJvm("zombies");
        browser.open("");
        browser.await("the player", () -> playersColumn() > 0);
        int start = playersColumn();

        browser.act().keyDown(Keys.ARROW_RIGHT).perform();
        browser.await("a move", () -> playersColumn() > start + 60);
        browser.act().keyUp(Keys.ARROW_RIGHT).sendKeys("q").perform();
        browser.await("the end", () -> browser.status().contains("has ended"));
    }

    @Test
    void dungeonPlaysRewindsAndQuitsWithNoSave() throws IOException {
        assertSameAsTheJvm("dungeon");
        browser.open("");
        browser.await("the map", () -> browser.picture().getWidth() == 960);
        int[] start = pixels(browser.picture());

        browser.act().sendKeys("lj").perform();
        browser.await("a move", () -> !Arrays.equals(pixels(browser.picture()), start));
        browser.act()
                .sendKeys(Keys.F1)
                .sendKeys(Keys.F8.toString().repeat(15))
                .sendKeys(Keys.F1)
                .perform();
        browser.await("the start again", () -> Arrays.equals(pixels(browser.picture()), start));
        browser.act().sendKeys("llq").perform();
        browser.await("the end", () -> browser.status().contains("has ended"));
    }

    @Test
    void aTiledMapAnImageThePointerAndSoundWorkAndASaveFails() throws IOException {
        Maps.write(Files.createDirectory(folder.resolve("given")), "map.tmx", Maps.FEATURES);
        Files.copy(folder.resolve("given/art/sheet.png"), folder.resolve("given/sheet.png"));
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(new byte[8820]), new AudioFormat(44_100, 16, 1, true, false), 4410),
                AudioFileFormat.Type.WAVE,
                folder.resolve("beep.wav").toFile());
        String java = Project.JAVA_HOME + "/bin/java";
        String classes = System.getProperty("java.class.path") + File.pathSeparator + folder;
        Command jvm = Command.run(
                folder,
                java,
                "-cp",
                classes,
                PageProbe.class.getName(),
                "--level",
                "given/map.tmx",
                "--image",
                "given/sheet.png",
                "--display",
                "headless",
                "--ticks",
                "1",
                "--screenshot",
                "jvm.png");
        browser.serve(
                folder,
                java,
                "-cp",
                classes,
                Web.class.getName(),
                PageProbe.class.getName(),
                "page",
                "--level",
                "given/map.tmx",
                "--image",
                "given/sheet.png",
                "--sound",
                "beep.wav");

        assertThat(browser.closingLine("ticks=1"))
                .startsWith("tick=1 ")
                .isEqualTo(jvm.out().strip());
        assertThat(pixels(browser.picture()))
                .isEqualTo(pixels(ImageIO.read(folder.resolve("jvm.png").toFile())));

        browser.open("");
        browser.await("the map", () -> browser.picture().getWidth() == 64);
        browser.driver.executeScript("""
                window.started = [];
                for (const type of [OscillatorNode, AudioBufferSourceNode]) {
                  const start = type.prototype.start;
                  type.prototype.start = function () { started.push(this.frequency?.value ?? this.buffer.length); start.call(this); };
                }""");
        browser.act()
                .moveToElement(browser.driver.findElement(By.tagName("canvas")))
                .click()
                .perform();
        browser.await("a mark in the middle", () -> browser.picture().getRGB(32, 24) == 0xFF12AB34);
        browser.await("both sounds", () -> "440,4410".equals(browser.driver.executeScript("return started.join()")));
        browser.act().sendKeys("s").perform();
        browser.await(
                "the refusal, as text",
                () -> browser.status().contains("<b>probe.sav: a game in a browser has no saves."));
    }

    @Test
    void aFlagThatNeedsFilesIsRefused() {
        Command command = Command.run(folder, Project.PLAY, "bounce", "--display", "web", "--record", "r");

        assertThat(command.status()).isEqualTo(2);
        assertThat(command.err()).contains("--record does not work in a browser");
    }
}
