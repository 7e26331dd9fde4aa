package coins;

import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.launcher.Launcher;

public final class Main {
    static void setUp(Game game) {
        game.cells(80, 24).ticksPerSecond(30).quitOn(Key.of('q'), Key.ESCAPE);
        game.install(Player::install).install(Coin::install).install(Ghost::install);
    }

    public static void main(String[] args) {
        new Launcher("coins").launch(args, Main::setUp);
    }
}
