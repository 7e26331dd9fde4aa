package dev.terrarium.examples.bounce;

import dev.terrarium.ecs.Bundle;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Border;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.Velocity;
import java.util.List;

/** The game: {@code entities} glyphs on a screen of the given size. */
public record Bounce(int entities, Size size) implements Plugin {
    public static final Size STANDARD_SIZE = new Size(80, 24);
    public static final Size SMALLEST_SIZE = new Size(8, 6);

    private static final float TOP_SPEED = 15;
    private static final List<Ball> FIRST_SIX = List.of(
            ball("@", Color.BRIGHT_GREEN, 5, 5, 12, 8),
            ball("*", Color.BRIGHT_YELLOW, 40, 12, -15, 6),
            ball("#", Color.BRIGHT_RED, 60, 3, 8, -10),
            ball("O", Color.BRIGHT_CYAN, 20, 18, -10, -7),
            ball("+", Color.BRIGHT_MAGENTA, 70, 20, 6, 9),
            ball("~", Color.BRIGHT_BLUE, 35, 8, -8, 11));

    @Bundle
    record Ball(Sprite sprite, Position position, Velocity velocity) {}

    @Override
    public void install(Game game) {
        game.cells(size.width(), size.height())
                .ticksPerSecond(30)
                .quitOn(Key.of('q'), Key.of('Q'), Key.ESCAPE)
                .add(MotionSystems.ALL)
                .paint(Bounce::paintFrame);

        World world = game.world();
        Arena arena = Arena.inside(size);
        world.setResource(arena);
        world.spawnBatch(
                entities, i -> i < FIRST_SIX.size() ? fitted(FIRST_SIX.get(i), arena) : random(world.random(), arena));
    }

    private static void paintFrame(World world, Canvas canvas) {
        canvas.border(0, 0, canvas.columns(), canvas.rows() - 1, Border.ASCII, Color.DEFAULT);
        String counts = "F:" + canvas.frameNumber() + " E:" + world.entityCount();
        canvas.statusBar("Terrarium bounce | q or Esc quits", Color.CYAN, counts, Color.YELLOW);
    }

    private static Ball ball(String glyph, Color color, float x, float y, float dx, float dy) {
        return new Ball(Sprite.of(glyph, color), new Position(x, y), new Velocity(dx, dy));
    }

    private static Ball fitted(Ball ball, Arena arena) {
        return new Ball(ball.sprite(), arena.nearestTo(ball.position()), ball.velocity());
    }

    private static Ball random(Rng random, Arena arena) {
        return new Ball(
                random.pick(FIRST_SIX).sprite(),
                new Position(
                        random.nextFloat(arena.left(), arena.right()), random.nextFloat(arena.top(), arena.bottom())),
                new Velocity(random.nextFloat(-TOP_SPEED, TOP_SPEED), random.nextFloat(-TOP_SPEED, TOP_SPEED)));
    }
}
