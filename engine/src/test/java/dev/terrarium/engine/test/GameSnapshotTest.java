package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.GameSnapshot;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Position;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameSnapshotTest {
    private static Game ofTwoWorlds() {
        SystemDef scatter = SystemDef.of(
                "scatter", world -> world.spawn(new Position(world.random().nextInt(99), 0)));
        Game game = new Game(5).add(scatter);
        game.addWorld("other", new Schedule().add(scatter));
        return game;
    }

    private static long after(int ticks, Game game) {
        IntStream.range(0, ticks).forEach(i -> game.tick());
        return game.hash();
    }

    @Test
    void everyWorldGoesBackAndRunsTheSameAgain() {
        Game game = ofTwoWorlds();
        long before = after(3, game);
        GameSnapshot snapshot = game.snapshot();
        long later = after(8, game);
        game.restore(snapshot);

        assertThat(game.hash()).isEqualTo(before).isNotEqualTo(later);
        assertThat(after(8, game)).isEqualTo(later);
    }

    @Test
    void aGameThatHasEndedGoesOnFromBeforeItsEnd() {
        Game game = ofTwoWorlds().quitOn(Key.ESCAPE);
        GameSnapshot snapshot = game.snapshot();
        game.press(KeyPress.of(Key.ESCAPE));
        game.tick();
        assertThat(game.isOver()).isTrue();
        game.restore(snapshot);

        assertThat(game.isOver()).isFalse();
    }

    @Test
    void aGameWithOtherWorldsRefusesIt() {
        assertThatThrownBy(() -> new Game(5).restore(ofTwoWorlds().snapshot()))
                .hasMessageContainingAll("[main, other]", "[main]");
    }
}
