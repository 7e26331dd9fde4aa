package dev.terrarium.benchmarks.drawing;

import dev.terrarium.desktop.Assets;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Picture;
import dev.terrarium.engine.Pivot;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Rotation;
import dev.terrarium.engine.SpriteSheet;
import dev.terrarium.engine.TileMap;
import dev.terrarium.engine.Velocity;
import dev.terrarium.engine.host.Host;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A swarm as the manual would have it written. */
final class TerrariumSwarm {
    @Component
    record Spin(float rate) {}

    private TerrariumSwarm() {}

    @PerEntity
    static Position drift(Position at, Velocity v, Time time) {
        return new Position(
                Swarm.wrapped(at.x() + v.dx() * time.dt(), Swarm.WIDTH),
                Swarm.wrapped(at.y() + v.dy() * time.dt(), Swarm.HEIGHT));
    }

    @PerEntity
    static Rotation spin(Rotation heading, Spin spin, Time time) {
        return new Rotation(Swarm.wrapped(heading.radians() + spin.rate() * time.dt(), 2 * (float) Math.PI));
    }

    /** In a game that is {@code worn}, the ids have been freed in a random order and used again, so the sprites need sorting. */
    static Game of(Swarm swarm, boolean worn) {
        Game game = new Game(0)
                .install(Assets.classPath())
                .pixels(Swarm.WIDTH, Swarm.HEIGHT)
                .add(TerrariumSwarmSystems.ALL);
        Host.of(game).files().addImage("sheet.png", swarm.png());
        SpriteSheet sheet = SpriteSheet.of("sheet.png", swarm.side(), swarm.side());
        World world = game.world();
        if (worn) {
            List<Entity> dead = Stream.generate(() -> world.spawn(Position.ORIGIN))
                    .limit(swarm.count())
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(dead, new Random(2));
            dead.forEach(world::despawn);
        }
        if (swarm.tiled()) {
            IntGrid ground = IntGrid.of(Swarm.WIDTH / swarm.side() + 1, Swarm.HEIGHT / swarm.side() + 1, (x, y) -> 0);
            world.spawn(
                    new Position(swarm.side() / 2f, swarm.side() / 2f),
                    TileMap.of(sheet, ground).withLayer(-1));
        }
        for (Swarm.Start start : swarm.starts()) {
            Prefab sprite = Prefab.of(
                    new Position(start.x(), start.y()),
                    new Velocity(start.dx(), start.dy()),
                    Picture.of(sheet, start.frame()));
            world.spawn(swarm.turns() ? sprite.with(new Rotation(1), new Spin(start.spin()), Pivot.CENTRE) : sprite);
        }
        return game;
    }
}
