package dev.terrarium.testing.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.SystemDef;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.testing.TestGame;
import java.util.List;
import org.junit.jupiter.api.Test;

class TestGameSeatsTest {
    private static long withBot(long seed) {
        return TestGame.start(new Rally())
                .players(3)
                .startBot(seed)
                .step(200)
                .game()
                .hash();
    }

    @Test
    void aBotsPlayFollowsItsSeed() {
        assertThat(withBot(1)).isEqualTo(withBot(1)).isNotEqualTo(withBot(2));
    }

    @Test
    void aGamesOwnBotPlaysEverySeat() {
        Plugin talkative = game -> game.install(new Rally())
                .bot((local, controller, random) -> local.send(new Rally.Say(controller.seat(), "hi", List.of())));
        TestGame game = TestGame.start(talkative).players(2).startBot(0).step(2);

        assertThat(game.world().resource(Rally.Said.class).all())
                .map(say -> say.seat().index())
                .containsExactly(0, 1);
    }

    @Test
    void moreSeatsThanTheGameHasAreRefused() {
        assertThatThrownBy(() -> TestGame.start(new Rally()).players(4))
                .hasMessage("The game is for 1 to 3 players, not 4.");
    }

    @Test
    void aRollbackShowsStateThatIsKeptOutsideTheWorld() {
        int[] count = {0};
        TestGame game = TestGame.start(leaky ->
                leaky.add(SystemDef.of("leak", world -> world.spawn(new Position(count[0]++, 0)))));
        long hash = game.allowRollback(5).step(9).game().hash();

        assertThat(game.rollBack(5).game().hash()).isNotEqualTo(hash);
        assertThat(game.world().time().tick()).isEqualTo(9);
    }

    @Test
    void aRollbackPastWhatIsKeptIsRefused() {
        assertThatThrownBy(() ->
                        TestGame.start(new Rally()).allowRollback(2).step(9).rollBack(3))
                .hasMessage(
                        "Cannot roll back 3 ticks: 2 are kept. Only ticks since allowRollback, and since the last load, can be taken back.");
    }
}
