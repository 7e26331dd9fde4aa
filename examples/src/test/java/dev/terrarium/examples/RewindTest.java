package dev.terrarium.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Rng;
import dev.terrarium.engine.Key;
import dev.terrarium.testing.TestGame;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RewindTest {
    private static final List<Key> KEYS =
            List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.SPACE, Key.of('2'), Key.of('r'));

    /** From the folder, so that a new example fails here until it is added. */
    static Stream<String> examples() {
        return Stream.of(new File("src/main/java/dev/terrarium/examples").list())
                .sorted();
    }

    private static long play(TestGame game, long seed, int seconds) {
        Rng random = new Rng(seed);
        for (int i = 0; i < seconds * game.game().ticksPerSecond() / 10; i++) {
            Key key = random.pick(KEYS);
            game.hold(key).step(7).release(key).step(3);
        }
        return game.game().hash();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void tenSecondsBackAndTheSameInputAgainReachTheSameHash(String name, @TempDir Path folder) {
        TestGame game = TestGame.start(3, Examples.named(name)).step(17);
        long before = play(game, 1, 8);
        long after = play(game, 2, 10);

        assertThat(game.rewind(10 * game.game().ticksPerSecond()).game().hash())
                .isEqualTo(before)
                .isNotEqualTo(after);
        assertThat(play(game, 2, 10)).isEqualTo(after);
        game.saveReplay(folder.resolve("run.replay"));
        assertThat(TestGame.replay(folder.resolve("run.replay"), Examples.named(name))
                        .game()
                        .hash())
                .isEqualTo(after);
    }
}
