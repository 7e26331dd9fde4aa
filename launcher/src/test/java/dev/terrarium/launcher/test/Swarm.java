package dev.terrarium.launcher.test;

import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Rng;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.Velocity;
import dev.terrarium.launcher.Launcher;
import java.util.function.Supplier;

/** A game with flags of its own. Each bee starts at the top left and flies a cell a tick, the first one down and to the right. */
public final class Swarm {
    private Swarm() {}

    @PerEntity
    static Position move(Position p, Velocity v) {
        return p.plus(v.dx(), v.dy());
    }

    @PerEntity
    static Velocity turn(Position p, Velocity v) {
        return p.x() > 50 ? new Velocity(-1, v.dy()) : v;
    }

    public static void main(String[] args) {
        Launcher launcher = new Launcher("swarm");
        Supplier<Integer> bees = launcher.intFlag("--entities", 6, 0, 10_000_000, "How many bees.");
        Supplier<Size> size = launcher.sizeFlag(new Size(80, 24), new Size(8, 6));
        launcher.launch(args, game -> {
            game.cells(size.get().width(), size.get().height())
                    .add(SwarmSystems.MOVE)
                    .add(SwarmSystems.TURN);
            Rng random = game.world().random();
            for (int i = 0; i < bees.get(); i++) {
                float fall = i == 0 ? 1 : random.nextFloat(0, size.get().height());
                game.world().spawn(Position.ORIGIN, new Velocity(1, fall), Sprite.of("@", Color.GREEN));
            }
        });
    }
}
