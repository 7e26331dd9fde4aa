package dev.terrarium.gpu.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.launcher.Launcher;
import dev.terrarium.support.Command;
import dev.terrarium.support.Probe;
import dev.terrarium.support.Project;
import dev.terrarium.support.Xvfb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is said as the GPU's window opens, or cannot. That depends on the JDK, so it is not left to the displays' one. */
@Tag("slow")
class StartingTest {
    /** SDL then finds no OpenGL, and Java2D is not touched. */
    private static final String NO_OPENGL = "SDL_OPENGL_LIBRARY=absent.so SDL_EGL_LIBRARY=absent.so";

    @TempDir
    Path folder;

    public static final class Main {
        private Main() {}

        public static void main(String[] args) {
            new Launcher("probe").launch(args, new Probe());
        }
    }

    @BeforeAll
    static void requireTools() {
        Command.requireTools("Xvfb");
    }

    private List<String> play(String environment, String flags) throws IOException {
        Path script = folder.resolve("game");
        Project.writeScript(script, Main.class);
        try (Xvfb desktop = new Xvfb(folder)) {
            return desktop.run(
                            "sh",
                            "-c",
                            environment + " sh '" + script + "' --mute --ticks 2 " + flags + " 2>&1; echo exit $?")
                    .lines()
                    .toList();
        }
    }

    @Test
    void withOpenGlNothingIsSaid() throws IOException {
        assertThat(play("", "--display window")).hasSize(2).endsWith("exit 0");
    }

    @Test
    void withoutItOneLineSaysWhyAndTheGameGoesOnInSoftware() throws IOException {
        List<String> lines = play(NO_OPENGL, "--display window");
        assertThat(lines).hasSize(3).endsWith("exit 0");
        assertThat(lines.get(0)).contains("The GPU renderer cannot start (", "absent.so", "painted in software");
    }

    @Test
    void aGpuThatWasAskedForByNameIsNotDoneWithout() throws IOException {
        List<String> lines = play(NO_OPENGL, "--display window --renderer gpu");
        assertThat(lines).hasSize(2).endsWith("exit 1");
        assertThat(lines.get(0)).contains("The GPU renderer cannot start (").doesNotContain("software");
    }
}
