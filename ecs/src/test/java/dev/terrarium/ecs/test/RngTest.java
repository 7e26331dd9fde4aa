package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Rng;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RngTest {
    @Test
    void itIsSplitMix64AsTheJdkHasIt() {
        Rng ours = new Rng(1234);
        java.util.SplittableRandom reference = new java.util.SplittableRandom(1234);

        for (int i = 0; i < 100; i++) {
            assertThat(ours.nextLong()).isEqualTo(reference.nextLong());
        }
    }

    @Test
    void drawsCoverTheirRangeAndStayInIt() {
        Rng random = new Rng(1);

        assertThat(IntStream.range(0, 1000).map(i -> random.nextInt(-2, 3)).distinct())
                .containsExactlyInAnyOrder(-2, -1, 0, 1, 2);
        assertThat(IntStream.range(0, 1000).mapToObj(i -> random.nextFloat(1, Math.nextUp(1f))))
                .containsOnly(1f);
        assertThat(IntStream.range(0, 10_000).filter(i -> random.chance(0.25)).count())
                .isBetween(2300L, 2700L);
        assertThatThrownBy(() -> random.nextInt(0)).hasMessageContaining("from 0 up to 0");
    }
}
