package dev.terrarium.save.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Velocity;
import dev.terrarium.save.Saves;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShortOfMemoryTest {
    /** Loads a game of two worlds with less and less room, and prints what became of it each time. */
    static final class Squeeze {
        private static final List<byte[]> BALLAST = new ArrayList<>();

        private static Game game(int entities) {
            Game game = new Game(0);
            game.world().spawnBatch(entities, new Position(1, 2), new Velocity(3, 4));
            game.addWorld("side", new Schedule()).spawnBatch(entities, new Position(1, 2));
            game.world().spawn(new Name("hero"));
            return game;
        }

        public static void main(String[] args) {
            byte[] save = new Saves().toBytes(game(100_000));
            long saved = game(100_000).hash();
            for (int megabytes = 2; megabytes < 24; megabytes++) {
                Game game = game(1);
                long old = game.hash();
                boolean failed = !loads(game, save, megabytes);
                System.out.println(game.hash() != (failed ? old : saved) ? "broken" : failed ? "unchanged" : "loaded");
            }
        }

        private static boolean loads(Game game, byte[] save, int ballastMegabytes) {
            try {
                for (int i = 0; i < ballastMegabytes * 4; i++) {
                    BALLAST.add(new byte[1 << 18]);
                }
                new Saves().load(game, save);
                return true;
            } catch (OutOfMemoryError | FileException full) {
                return false;
            } finally {
                BALLAST.clear();
            }
        }
    }

    @Test
    void aLoadThatRunsOutOfMemoryLeavesEveryWorldAsItWas() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx48m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Squeeze.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
                .containsOnly("loaded", "unchanged");
    }
}
