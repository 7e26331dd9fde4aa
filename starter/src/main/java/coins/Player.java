package coins;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.With;
import dev.terrarium.engine.Border;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Maths;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;

@Component(name = "coins.Player")
record Player() {
    static void install(Game game) {
        game.world()
                .spawn(
                        new Player(),
                        new Position(20, 8),
                        Sprite.of("@", Color.BRIGHT_WHITE).withLayer(1));
        game.bind("left", Key.LEFT).bind("right", Key.RIGHT).bind("up", Key.UP).bind("down", Key.DOWN);
        game.add(PlayerSystems.WALK);
        game.paint((world, canvas) -> canvas.border(0, 0, 80, 23, Border.LINE, Color.BLUE));
    }

    @PerEntity
    @With(Player.class)
    static Position walk(Position at, Input input, Time time) {
        float step = 10 * time.dt();
        float x = at.x() + step * input.axis("left", "right");
        float y = at.y() + step * input.axis("up", "down");
        return new Position(Maths.clamp(x, 1, 78), Maths.clamp(y, 1, 21));
    }

    static boolean touch(Position one, Position other) {
        return Math.abs(one.x() - other.x()) < 1 && Math.abs(one.y() - other.y()) < 1;
    }
}
