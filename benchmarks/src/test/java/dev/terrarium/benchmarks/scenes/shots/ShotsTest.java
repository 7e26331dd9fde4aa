package dev.terrarium.benchmarks.scenes.shots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import org.junit.jupiter.api.Test;

class ShotsTest {
    @Test
    void theNumberOfEachKindOfShotHoldsSteady() {
        Game game = TerrariumShots.game(20, false);
        World world = game.world();
        for (int tick = 1; tick <= 2 * Shots.LIFETIME; tick++) {
            game.tick();
            if (tick >= Shots.LIFETIME) {
                assertThat(world.entityCount()).isEqualTo(1000);
                assertThat(world.query(TerrariumShots.Payload.class).count()).isEqualTo(500);
                assertThat(world.query(TerrariumShots.Drag.class).count()).isEqualTo(200);
            }
        }
    }

    @Test
    void eachFrameOfRollbackEndsOneTickFurtherOnTheSameCourse() {
        RollbackBenchmark rolled = new RollbackBenchmark();
        Game straight = new RollbackBenchmark().twin;
        for (int frame = 0; frame < 3; frame++) {
            rolled.frame(new RollbackBenchmark.Nanos());
            straight.tick();

            assertThat(rolled.game.hash()).isEqualTo(straight.hash());
        }
    }
}
