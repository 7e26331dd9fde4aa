package coins;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Mut;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Single;
import dev.terrarium.ecs.With;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;

@Component(name = "coins.Coin")
record Coin() {
    @Resource(name = "coins.Score")
    record Score(int coins) {}

    static void install(Game game) {
        game.world().setResource(new Score(0));
        game.world().spawn(new Coin(), new Position(22, 8), Sprite.of("$", Color.BRIGHT_YELLOW));
        game.add(CoinSystems.COLLECT);
        game.paint((world, canvas) ->
                canvas.text(1, 23, "Coins: " + world.resource(Score.class).coins(), Color.YELLOW));
    }

    @PerEntity
    @With(Coin.class)
    static void collect(
            Entity coin,
            Position at,
            @With(Player.class) Single<Position> player,
            Mut<Score> score,
            Rng random,
            Commands commands) {
        if (player.isPresent() && Player.touch(player.get(), at)) {
            score.set(new Score(score.get().coins() + 1));
            commands.set(coin, new Position(random.nextInt(1, 79), random.nextInt(1, 22)));
        }
    }
}
