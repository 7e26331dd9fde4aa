package dev.terrarium.launcher.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.engine.Color;
import dev.terrarium.launcher.Launcher;
import dev.terrarium.support.Command;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PainterCheckTest {
    static final class Sparkles {
        private Sparkles() {}

        public static void main(String[] args) {
            new Launcher("sparkles")
                    .launch(
                            args,
                            game -> game.paint((world, canvas) ->
                                    canvas.text(world.random().nextInt(80), 0, "*", Color.WHITE)));
        }
    }

    @Test
    void aHeadlessCheckNamesAPainterThatDrawsFromTheWorldsGenerator(@TempDir Path folder) {
        Command command = Launch.headless(folder, Sparkles.class, "--ticks 3 --check-determinism");

        assertThat(command.status()).isOne();
        assertThat(command.err())
                .startsWith("sparkles: The painter added at ")
                .contains("(PainterCheckTest.java:", "random generator")
                .hasLineCount(1);
    }
}
