package dev.terrarium.testing.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.engine.Key;
import dev.terrarium.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestGameTest {
    private final TestGame game = TestGame.start(new Walker(1));

    @Test
    void keysAndClicksReachTheNextTick() {
        assertThat(game.tap(Key.RIGHT).step(5).lines().get(1)).isEqualTo("| @   |");
        assertThat(game.hold(Key.RIGHT)
                        .step(2)
                        .release(Key.RIGHT)
                        .step(2)
                        .lines()
                        .get(1))
                .isEqualTo("|   @ |");
        assertThat(game.click(1, 1).step(1).lines().get(1)).isEqualTo("|@    |");
        assertThat(game.type("aqb").world().time().tick()).isEqualTo(12);
    }

    @Test
    void aWrongFrameIsShownRowByRow() {
        game.assertFrame("+-----+\r\n|@    |  \r\n+-----+\r\n\r\n");

        assertThatThrownBy(() -> game.assertFrame("+-----+\n|  @  |\n+-----+"))
                .isInstanceOf(AssertionError.class)
                .hasMessageEndingWith("""
                  0   +-----+
                  1 - |  @  |
                  1 + |@    |
                       ^ ^
                  2   +-----+
                """);
    }

    @Test
    void anImageIsComparedAndItsDifferenceLeftBesideIt(@TempDir Path folder) throws IOException {
        Path golden = folder.resolve("start.png");
        assertThatThrownBy(() -> game.assertImage(golden)).hasMessageContaining("There is no image");
        Files.move(folder.resolve("start.actual.png"), golden);
        game.assertImage(golden).tap(Key.RIGHT).step(1);

        assertThatThrownBy(() -> game.assertImage(golden))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("pixels differ");
        assertThat(folder.resolve("start.diff.png")).exists();
    }

    @Test
    void waitingInVainShowsTheFrame() {
        assertThat(game.stepUntil(world -> world.time().tick() == 4, 4)
                        .world()
                        .time()
                        .tick())
                .isEqualTo(4);
        assertThatThrownBy(() -> game.stepUntil(world -> false, 3)).hasMessageContainingAll("after 3 ticks", "|@    |");
    }

    @Test
    void aTickLoadIsNoneUntilSetAndCannotPassOne() {
        TestGame game = TestGame.start(each -> each.players(1, 1)).step(60);

        assertThat(game.game().local().tickLoad()).isZero();
        assertThat(game.tickLoad(0.8f).step(60).game().local().tickLoad()).isEqualTo(0.8f);
        assertThatThrownBy(() -> game.tickLoad(80)).hasMessage("A tick load is from 0 to 1, not 80.0.");
    }
}
