package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.terrarium.ecs.Rng;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeightedPickTest {
    private final Rng random = new Rng(1);

    @Test
    void eachChoiceComesAsOftenAsItsShare() {
        int[] counts = new int[4];
        for (int i = 0; i < 40_000; i++) {
            counts[random.<Integer>pick(List.of(0, 1, 3, 0), weight -> weight)]++;
        }

        assertThat(counts[0]).isZero();
        assertThat(counts[1]).isCloseTo(10_000, within(300));
    }

    @Test
    void theSmallestWeightStillBeatsNone() {
        for (int i = 0; i < 100; i++) {
            assertThat(random.<Double>pick(List.of(0.0, Double.MIN_VALUE, 0.0), weight -> weight))
                    .isPositive();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY, 0})
    void aWeightThatMakesNoSenseIsRefusedAndDrawsNothing(double weight) {
        assertThatThrownBy(() -> random.pick(List.of("sword"), choice -> weight))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("weigh");

        assertThat(random.nextLong()).isEqualTo(new Rng(1).nextLong());
    }
}
