package dev.terrarium.benchmarks.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.GL20;
import dev.terrarium.engine.gl.Gl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameSpritesTest {
    private static final int INDICES_OF_A_QUAD = 6;

    private int drawn;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void terrariumDrawsEverySprite(boolean worn) {
        SpritesBenchmark.ours(
                        worn,
                        Idle.of(Gl.class, (name, given) -> drawn += name.equals("drawMarks") ? (int) given[1] : 0))
                .run();

        assertThat(drawn).isEqualTo(SpritesBenchmark.COUNT);
    }

    @Test
    void soDoesLibGdx() {
        GdxSwarm.of(
                        SpritesBenchmark.SWARM,
                        Idle.of(
                                GL20.class,
                                (name, given) -> drawn += name.equals("glDrawElements") ? (int) given[1] : 0))
                .run();

        assertThat(drawn).isEqualTo(INDICES_OF_A_QUAD * SpritesBenchmark.COUNT);
    }
}
