package coins;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Mut;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Single;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.With;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;

/** It drifts after the player, at so many cells a second. */
@Component(name = "coins.Ghost")
record Ghost(float speed) {
    static void install(Game game) {
        game.add(GhostSystems.HAUNT.every(300), GhostSystems.CHASE);
        game.paint((world, canvas) -> {
            if (world.query(Player.class).isEmpty()) {
                canvas.text(22, 23, "Caught! Esc quits", Color.BRIGHT_RED);
            }
        });
    }

    @PerWorld
    static void haunt(Commands commands, Rng random) {
        commands.spawn(new Ghost(random.nextFloat(1, 3)), new Position(1, 1), Sprite.of("G", Color.BRIGHT_MAGENTA));
    }

    @PerEntity
    static void chase(
            Ghost ghost, Mut<Position> at, @With(Player.class) Single<Position> player, Time time, Commands commands) {
        player.find().ifPresent(prey -> {
            Position here = at.get();
            float step = ghost.speed() * time.dt();
            at.set(here.plus(Math.signum(prey.x() - here.x()) * step, Math.signum(prey.y() - here.y()) * step));
            if (Player.touch(here, prey)) {
                commands.despawn(player.entity());
            }
        });
    }
}
