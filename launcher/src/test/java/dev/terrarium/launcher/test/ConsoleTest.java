package dev.terrarium.launcher.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.launcher.Launcher;
import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a launcher prints, and where. */
class ConsoleTest {
    private static final String AWKWARD = "\033[2J\u009b1m\007\r\b";
    private static final String AS_TEXT = "\uFFFD[2J\uFFFD1m\uFFFD\uFFFD\uFFFD";

    /** Has control characters in a system's name, and in all parts of the crash that comes in its second tick. */
    static final class Awkward {
        private Awkward() {}

        public static void main(String[] args) {
            new Launcher("awkward").launch(args, game -> {
                Entity hero = game.world().spawn(new Name("hero" + AWKWARD));
                game.add(SystemDef.of("system" + AWKWARD, world -> {
                    if (world.time().tick() == 2) {
                        RuntimeException failure = new IllegalStateException(
                                world.get(hero, Name.class).value(), new Error("cause" + AWKWARD));
                        failure.addSuppressed(new Error("suppressed" + AWKWARD));
                        throw failure;
                    }
                }));
            });
        }
    }

    @TempDir
    Path folder;

    private Command play(String flags) {
        return Launch.headless(
                folder,
                Awkward.class,
                flags,
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8");
    }

    @Test
    void controlCharactersInACrashStayText() {
        assertThat(play("--ticks 2").err())
                .contains("system" + AS_TEXT, "hero" + AS_TEXT, "cause" + AS_TEXT, "suppressed" + AS_TEXT, "\n\tat ")
                .doesNotContainPattern("[\\p{Cc}&&[^\n\t]]");
    }

    @Test
    void controlCharactersInTheStatsStayText() {
        assertThat(play("--ticks 1 --stats").out()).contains("system" + AS_TEXT);
    }

    @Test
    void controlCharactersInWrongUsageStayText() {
        assertThat(play("--ticks \033[2J").err()).contains("'\uFFFD[2J' is not a whole number");
    }

    @Test
    void controlCharactersInAWarningStayText() throws IOException {
        Path file = folder.resolve("\033[2J.replay");
        play("--ticks 1 --record " + file);
        Files.write(file, Files.readAllLines(file).subList(0, 2));

        assertThat(play("--replay " + file).err()).contains("\uFFFD[2J.replay was cut off");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "--display headless --ticks 1"})
    void aFullStandardOutputIsAFailure(String flags) throws IOException {
        Assumptions.assumeTrue(Files.exists(Path.of("/dev/full")), "there is no /dev/full");
        Project.writeScript(folder.resolve("swarm"), Swarm.class);

        Command command = Command.run(folder, "sh", "-c", "sh swarm " + flags + " >/dev/full");

        assertThat(command.status()).isOne();
        assertThat(command.err())
                .startsWith("swarm: standard output: it cannot be written")
                .hasLineCount(1);
    }
}
