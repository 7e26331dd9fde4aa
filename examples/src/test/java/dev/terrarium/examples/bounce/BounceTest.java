package dev.terrarium.examples.bounce;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.terrarium.ecs.Entity;
import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.Velocity;
import dev.terrarium.testing.TestGame;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BounceTest {
    private static TestGame bounce(long seed, int entities, Size size) {
        return TestGame.start(seed, new Bounce(entities, size));
    }

    @Test
    void theSixStartInTheirPlacesAndColours() {
        Frame frame = bounce(0, 6, Bounce.STANDARD_SIZE).frame();
        BiFunction<Integer, Integer, String> cell =
                (x, y) -> frame.glyph(x, y) + frame.foreground(x, y).paletteIndex();

        assertThat(List.of(
                        cell.apply(5, 5),
                        cell.apply(40, 12),
                        cell.apply(60, 3),
                        cell.apply(20, 18),
                        cell.apply(70, 20),
                        cell.apply(35, 8)))
                .containsExactly("@10", "*11", "#9", "O14", "+13", "~12");
        assertThat(frame.lines().get(23)).startsWith("Terrarium bounce | q").endsWith(" F:1 E:6");
    }

    @Test
    void aWallTurnsAGlyphBackOnThatAxisOnly() {
        TestGame game = bounce(0, 6, Bounce.STANDARD_SIZE);
        Entity hash = game.world().query(Velocity.class).entities().get(2);

        game.step(15);

        assertThat(game.world().get(hash, Velocity.class)).isEqualTo(new Velocity(8, 10));
        assertThat(game.lines().get(4).indexOf('#')).isEqualTo(64);
    }

    @ParameterizedTest
    @CsvSource({"80, 24", "8, 6", "33, 7"})
    void everyGlyphStaysInsideTheBorder(int width, int height) {
        TestGame game = bounce(5, 500, new Size(width, height));
        for (int tick = 0; tick < 600; tick++) {
            game.step(1);
            game.world().query(Position.class).forEach(Position.class, (entity, p) -> {
                assertThat(Math.round(p.x())).isBetween(1, width - 2);
                assertThat(Math.round(p.y())).isBetween(1, height - 3);
            });
        }

        assertThat(game.lines().get(height - 2)).isEqualTo("+" + "-".repeat(width - 2) + "+");
    }

    @Test
    void theSeedAloneDecidesTheGame() {
        BiFunction<Long, Integer, Long> hash = (seed, threads) -> {
            TestGame game = bounce(seed, 100_000, Bounce.STANDARD_SIZE);
            game.game().schedule().threads(threads);
            return game.step(30).game().hash();
        };

        assertThat(hash.apply(1L, 1)).isEqualTo(hash.apply(1L, 3)).isNotEqualTo(hash.apply(2L, 1));
    }

    @Test
    void aSteadyTickAndFrameAllocateNothingPerEntity() {
        int entities = 500_000;
        long allowance = entities / 50;
        Game game = bounce(0, entities, Bounce.STANDARD_SIZE).game();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        // Records vanish only once the JIT has compiled the loops, so this waits for a long enough run of quiet frames.
        int quietInARow = 0;
        for (int frame = 0; frame < 3000 && quietInARow < 100; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.tick();
            game.draw(frame);
            quietInARow = threads.getCurrentThreadAllocatedBytes() - before < allowance ? quietInARow + 1 : 0;
        }

        assertThat(quietInARow).isEqualTo(100);
    }
}
