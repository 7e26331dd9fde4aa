package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs {@code ./play} as a user does, from another folder. */
class CommandLineTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void build() {
        Command.buildExamples();
    }

    private Command play(String flags) {
        return Command.run(folder, (Project.PLAY + " " + flags).split(" ", -1));
    }

    @Test
    void theClosingLineFollowsTheSeedAndNotTheThreads() {
        String run = "bounce --display headless --entities 50000 --ticks 20";
        Command plain = play(run);

        assertThat(plain.out()).matches("tick=20 entities=50000 hash=[0-9a-f]{16}\n");
        assertThat(plain.err()).isEmpty();
        assertThat(play(run + " --threads 3 --seed 0").out()).isEqualTo(plain.out());
        assertThat(play(run + " --seed -7").out()).isNotEqualTo(plain.out());
    }

    @Test
    void aScreenshotLandsInTheWorkingFolderAndLetterCaseDoesNotMatter() throws IOException {
        assertThat(play("Bounce --display HEADLESS --ticks 2 --entities 1 --size 12X6 --screenshot shot.TXT")
                        .status())
                .isZero();

        assertThat(Files.readString(folder.resolve("shot.TXT"))).isEqualTo("""
                +----------+
                |          |
                |     @    |
                |          |
                +----------+
                Terr F:2 E:1
                """);
    }

    @Test
    void statsListFramesAndEachSystem() {
        assertThat(play("--display headless --ticks 5 --stats").out())
                .contains("frames   5", "99th percentile", "worst", "dropped", "bytes/run")
                .containsPattern("Motion.bounce +5 ")
                .containsPattern("Motion.move +5 ");
    }

    @Test
    void withNoDesktopAWindowNamesTheAlternatives() {
        Command command = play("--display window");

        assertThat(command.status()).isOne();
        assertThat(command.err())
                .contains("no desktop", "--display terminal", "--display headless")
                .doesNotContain("Exception");
    }

    @Test
    void aPngNeedsNoDesktop() throws IOException {
        assertThat(play("shapes --display headless --ticks 1 --mute --screenshot shot.png")
                        .status())
                .isZero();

        BufferedImage image = ImageIO.read(folder.resolve("shot.png").toFile());
        assertThat(image.getRGB(0, 0, 500, 500, null, 0, 500)).contains(0xFFB74843, 0xFF0B845B);
    }

    @Test
    void helpListsTheFlags() {
        assertThat(play("--help").out())
                .contains(
                        "--display",
                        "--ticks",
                        "--seed",
                        "--threads",
                        "--fps",
                        "--screenshot",
                        "--stats",
                        "--mute",
                        "--volume",
                        "--entities",
                        "--size");
    }

    @Test
    void theReadmesProgramRuns() {
        assertThat(play("rain --display headless --ticks 600").out()).matches("tick=600 entities=\\d{2,3} hash=.*\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pong                         | Choose one of: bounce
            --speed 3                    | Unknown option
            --display paper              | Choose terminal
            --ticks -1                   | 0 or more
            --ticks ten                  | is not a whole number
            --fps 0                      | from 1 to 1000
            --threads 0                  | from 1 to 1024
            --entities 99999999999       | from 0 to 10000000
            --size 3x3                   | from 8x6 to 2000x2000
            --size 99999999999x2         | from 8x6 to 2000x2000
            --screenshot shot.gif        | does not end in
            --screenshot absent/shot.txt | absent does not exist
            """)
    void wrongUsageIsNamedWithoutATrace(String flags, String cause) {
        Command command = play(flags);

        assertThat(command.status()).isEqualTo(2);
        assertThat(command.err()).contains(cause).doesNotContain("Exception", "\tat ");
        assertThat(command.out()).isEmpty();
    }
}
