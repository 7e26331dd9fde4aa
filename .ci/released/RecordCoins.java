package coins;

import dev.terrarium.engine.Key;
import dev.terrarium.testing.TestGame;
import java.nio.file.Path;

/** Records a run of the released starter, in which the player takes a coin, flees and is caught. */
final class RecordCoins {
    public static void main(String[] args) {
        TestGame game = TestGame.start(7, Main::setUp);
        for (Key key : new Key[] {Key.RIGHT, Key.DOWN, Key.LEFT, Key.UP, Key.RIGHT}) {
            game.hold(key).step(40).release(key).step(40);
        }
        game.stepUntil(world -> world.query(Player.class).isEmpty(), 3000).saveReplay(Path.of(args[0]));
    }
}
