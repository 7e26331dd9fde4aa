package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import dev.terrarium.support.Tmux;
import dev.terrarium.support.Xvfb;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the examples headless, in a window and in a terminal. */
@Tag("displays")
@Tag("slow")
class EveryDisplayTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void build() {
        Command.requireTools("Xvfb", "tmux");
        Command.buildExamples();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bounce --entities 40", "shapes", "orrery"})
    void oneSeedGivesOneHashOnEveryDisplayAtAnyFrameRate(String game) throws IOException {
        String command = "'" + Project.PLAY + "' " + game + " --seed 9 --ticks 20";
        String headless =
                Command.run("sh", "-c", command + " --display headless").out();
        assertThat(headless).startsWith("tick=20 ");

        try (Xvfb desktop = new Xvfb(folder)) {
            assertThat(desktop.run("sh", "-c", command + " --display window --fps 144"))
                    .isEqualTo(headless);
            assertThat(desktop.run("sh", "-c", command + " --display window --fps 7 --threads 2"))
                    .isEqualTo(headless);
        }
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter(command + " --fps 45");
            terminal.await(headless.strip());
        }
    }
}
