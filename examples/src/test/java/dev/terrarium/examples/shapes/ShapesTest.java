package dev.terrarium.examples.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.Circle;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Velocity;
import dev.terrarium.testing.TestGame;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private final TestGame game = TestGame.start(1, new Shapes(600)).checkDeterminism();
    private final World world = game.world();

    @Test
    void startUpSpawnsBoxesAndCirclesWithinTheTopSpeed() {
        game.step(1);

        assertThat(List.of(
                        world.query(Box.class).count(),
                        world.query(Circle.class).count()))
                .containsOnly(300);
        world.query(Velocity.class)
                .forEach(
                        Velocity.class,
                        (entity, v) -> assertThat(Math.max(Math.abs(v.dx()), Math.abs(v.dy())))
                                .isLessThanOrEqualTo(100));
    }

    @Test
    void aShapeComesBackOnlyOnceItHasWhollyLeft() {
        Entity leaving = world.spawn(new Position(508.5f, -8.5f), new Velocity(60, -60));

        game.step(1);
        assertThat(world.get(leaving, Position.class)).isEqualTo(new Position(509.5f, -9.5f));
        game.step(1);
        assertThat(world.get(leaving, Position.class)).isEqualTo(new Position(-9.5f, 509.5f));
    }
}
