package coins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.terrarium.engine.Key;
import dev.terrarium.testing.TestGame;
import org.junit.jupiter.api.Test;

class CoinsTest {
    private final TestGame game = TestGame.start(Main::setUp);

    @Test
    void walkingOntoACoinScores() {
        game.hold(Key.RIGHT).step(6);

        assertEquals(new Coin.Score(1), game.world().resource(Coin.Score.class));
    }

    @Test
    void aGhostCatchesAPlayerWhoStandsStill() {
        game.stepUntil(world -> world.query(Player.class).isEmpty(), 3000);

        assertTrue(game.lines().get(23).contains("Caught!"));
    }
}
