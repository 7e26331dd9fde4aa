package dev.terrarium.desktop.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.desktop.window.ImageBuffer;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.Easing;
import dev.terrarium.engine.Jumps;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Slide;
import dev.terrarium.engine.Tween;
import dev.terrarium.engine.Velocity;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.Fit;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Frames that are drawn half way between two ticks. */
class BetweenTicksTest extends Easel {
    private static final Box DOT = Box.filled(2, 2, RED);

    @PerEntity
    static Position leap(Entity self, Position at, Velocity speed, Jumps jumps) {
        if (speed.dy() > 0) {
            jumps.mark(self);
        }
        return at.plus(speed.dx(), 0);
    }

    @BeforeEach
    void widen() {
        game.pixels(40, 4);
    }

    private void tick() {
        Host.of(game).drawing().rememberPositions();
        game.tick();
    }

    private int columnHalfWay(int row) {
        BufferedImage image = new ImageBuffer()
                .paint(Host.of(game).drawing().draw(new Moment(1, 0.5f, 0, 0)), new Fit(1, 0, 0, 40, 4));
        return IntStream.range(0, 40)
                .filter(x -> image.getRGB(x, row) == 0xFFFF0000)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aMoveIsDrawnOnItsWayAndAMarkedJumpIsNot() {
        game.add(BetweenTicksTestSystems.LEAP);
        world.spawn(new Position(1, 1), new Velocity(4, 0), DOT);
        world.spawn(new Position(1, 3), new Velocity(4, 1), DOT);
        tick();
        tick();
        assertThat(List.of(columnHalfWay(0), columnHalfWay(2))).containsExactly(6, 8);
    }

    @Test
    void aLoopingSlideIsNeverDrawnOnItsWayBack() {
        world.spawn(
                new Position(1, 1),
                DOT,
                new Slide(
                        new Position(1, 1),
                        new Position(17, 1),
                        Tween.over(4, Easing.LINEAR).then(Tween.Ending.LOOP)));
        List<Integer> columns = new ArrayList<>();
        for (int tick = 0; tick < 6; tick++) {
            tick();
            columns.add(columnHalfWay(0));
        }
        assertThat(columns).containsExactly(2, 6, 10, 0, 2, 6);
    }
}
