package coins;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.With;
import dev.terrarium.engine.Border;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.DirectionAction;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Maths;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;

@Component(name = "coins.Player")
record Player() {
    static final DirectionAction MOVE = DirectionAction.usual("move");

    static void install(Game game) {
        game.world()
                .spawn(
                        new Player(),
                        new Position(20, 8),
                        Sprite.of("@", Color.BRIGHT_WHITE).withLayer(1));
        game.actions(MOVE).add(PlayerSystems.WALK);
        game.paint((world, canvas) -> canvas.border(0, 0, 80, 23, Border.LINE, Color.BLUE));
    }

    @PerEntity
    @With(Player.class)
    static Position walk(Position at, Players players, Time time) {
        Position to = at.plus(players.first().direction(MOVE).times(10 * time.dt()));
        return new Position(Maths.clamp(to.x(), 1, 78), Maths.clamp(to.y(), 1, 21));
    }

    static boolean touch(Position one, Position other) {
        return Math.abs(one.x() - other.x()) < 1 && Math.abs(one.y() - other.y()) < 1;
    }
}
