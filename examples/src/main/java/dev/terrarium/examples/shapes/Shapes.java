package dev.terrarium.examples.shapes;

import dev.terrarium.ecs.Bundle;
import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Circle;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Velocity;

/** The game: so many shapes, half of them boxes and half circles. */
public record Shapes(int count) implements Plugin {
    private static final int FIELD = 500;
    private static final float ACROSS = 20;
    private static final float TOP_SPEED = 100;
    private static final Box BOX = Box.outlined(ACROSS, ACROSS, Color.rgb(0xB74843), 2);
    private static final Circle CIRCLE = Circle.outlined(ACROSS / 2, Color.rgb(0x0B845B), 2);

    @Bundle
    record Square(Position position, Velocity velocity, Box box) {}

    @Bundle
    record Ring(Position position, Velocity velocity, Circle circle) {}

    @Override
    public void install(Game game) {
        game.pixels(FIELD, FIELD)
                .ticksPerSecond(60)
                .quitOn(Key.of('q'), Key.of('Q'), Key.ESCAPE)
                .add(ShapesSystems.populate(this).in(Stage.STARTUP))
                .add(ShapesSystems.DRIFT)
                .paint(Shapes::paintRates);
    }

    @PerWorld
    void populate(Rng random, Commands commands) {
        for (int i = 0; i < count; i++) {
            Position p = new Position(random.nextFloat(0, FIELD), random.nextFloat(0, FIELD));
            Velocity v = new Velocity(random.nextFloat(-TOP_SPEED, TOP_SPEED), random.nextFloat(-TOP_SPEED, TOP_SPEED));
            commands.spawn(i % 2 == 0 ? new Square(p, v, BOX) : new Ring(p, v, CIRCLE));
        }
    }

    @PerEntity
    static Position drift(Position p, Velocity v, Time time) {
        return new Position(wrap(p.x() + v.dx() * time.dt()), wrap(p.y() + v.dy() * time.dt()));
    }

    /** A shape that has wholly left one edge is just outside the opposite one. */
    private static float wrap(float centre) {
        if (centre < -ACROSS / 2) {
            return centre + FIELD + ACROSS;
        }
        return centre > FIELD + ACROSS / 2 ? centre - FIELD - ACROSS : centre;
    }

    private static void paintRates(World world, Canvas canvas) {
        canvas.text(0, 0, " " + Math.round(canvas.framesPerSecond()) + " frames/s ", Color.BRIGHT_WHITE, Color.DEFAULT);
        canvas.text(0, 1, " " + Math.round(canvas.ticksPerSecond()) + " ticks/s  ", Color.BRIGHT_WHITE, Color.DEFAULT);
    }
}
