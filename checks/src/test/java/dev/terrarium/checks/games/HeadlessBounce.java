package dev.terrarium.checks.games;

import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.engine.Game;
import dev.terrarium.examples.bounce.Bounce;

/** The entry point of the browser build. */
public final class HeadlessBounce {
    private HeadlessBounce() {}

    public static void main(String[] args) {
        RecordTypes.registerListed();
        Game game = new Game(0).install(new Bounce(100, Bounce.STANDARD_SIZE));
        for (int tick = 0; tick < 300; tick++) {
            game.tick();
        }
        game.world().restore(game.world().snapshot());
        game.draw(1).lines().forEach(System.out::println);
        System.out.println(Long.toHexString(game.hash()));
    }
}
