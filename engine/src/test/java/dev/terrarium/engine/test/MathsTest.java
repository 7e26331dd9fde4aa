package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.terrarium.engine.Maths;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MathsTest {
    private static final int TRIES = 100_000;
    private static final float[] SPECIAL = {
        0,
        Float.MIN_VALUE,
        Float.MIN_NORMAL,
        0.4142f,
        0.5f,
        Math.nextDown(1f),
        1,
        Math.nextUp(1f),
        (float) (Math.PI / 2),
        2,
        2.5f,
        3,
        (float) Math.PI,
        88.72283f,
        88.72284f,
        103.97f,
        103.98f,
        0x1p24f - 1,
        0x1p24f,
        Float.MAX_VALUE,
        Float.POSITIVE_INFINITY,
        Float.NaN
    };

    /** A function, its model, and the largest finite first argument that it answers for. */
    record Case(String name, DoubleBinaryOperator ours, DoubleBinaryOperator strict, float limit) {
        static Case of(String name, DoubleUnaryOperator ours, DoubleUnaryOperator strict, float limit) {
            return new Case(name, (a, b) -> ours.applyAsDouble(a), (a, b) -> strict.applyAsDouble(a), limit);
        }

        /** Zeros, infinities and NaN have to be exact, and the rest to lie within a hair of the nearest float's error. */
        void check(float a, float b) {
            if (Float.isFinite(a) && Math.abs(a) > limit) {
                return;
            }
            double exact = strict.applyAsDouble(a, b);
            float nearest = (float) exact;
            float got = (float) ours.applyAsDouble(a, b);
            boolean close =
                    nearest != 0 && Float.isFinite(nearest) && Math.abs(got - exact) <= 0.501 * Math.ulp(nearest);
            if (!close && Float.compare(got, nearest) != 0) {
                fail("%s(%s, %s) is %s, and should be %s", name, a, b, got, nearest);
            }
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Case> functions() {
        float any = Float.MAX_VALUE;
        return Stream.of(
                Case.of("sin", x -> Maths.sin((float) x), StrictMath::sin, 1e6f),
                Case.of("cos", x -> Maths.cos((float) x), StrictMath::cos, 1e6f),
                Case.of("tan", x -> Maths.tan((float) x), StrictMath::tan, 1e6f),
                Case.of("asin", x -> Maths.asin((float) x), StrictMath::asin, any),
                Case.of("acos", x -> Maths.acos((float) x), StrictMath::acos, any),
                Case.of("atan", x -> Maths.atan((float) x), StrictMath::atan, any),
                Case.of("exp", x -> Maths.exp((float) x), StrictMath::exp, any),
                Case.of("log", x -> Maths.log((float) x), StrictMath::log, any),
                Case.of("sqrt", x -> Maths.sqrt((float) x), StrictMath::sqrt, any),
                new Case("atan2", (y, x) -> Maths.atan2((float) y, (float) x), StrictMath::atan2, any),
                new Case("pow", (x, y) -> Maths.pow((float) x, (float) y), StrictMath::pow, any),
                new Case("hypot", (x, y) -> Maths.hypot((float) x, (float) y), StrictMath::hypot, any));
    }

    /** Any bits at all, a value of a game's size, one near 1, or a small whole number. */
    private static float draw(Random random) {
        return switch (random.nextInt(5)) {
            case 0 -> Float.intBitsToFloat(random.nextInt());
            case 1 -> (float) (random.nextDouble() * 240 - 120);
            case 2 -> (float) (random.nextDouble() * 2 - 1);
            case 3 -> 1 + (random.nextInt(2001) - 1000) * 0x1p-24f;
            default -> (float) (random.nextInt(41) - 20);
        };
    }

    @ParameterizedTest
    @MethodSource("functions")
    void aFunctionIsAsExactAsAFloatAllows(Case function) {
        Random random = new Random(1);
        for (int i = 0; i < TRIES; i++) {
            function.check(draw(random), draw(random));
        }
    }

    @ParameterizedTest
    @MethodSource("functions")
    void specialValuesGiveWhatStrictMathGives(Case function) {
        for (float a : SPECIAL) {
            for (float b : SPECIAL) {
                function.check(a, b);
                function.check(-a, b);
                function.check(a, -b);
                function.check(-a, -b);
            }
        }
    }

    @Test
    void aWholePowerThatAFloatCanHoldIsExact() {
        for (int base = -300; base <= 300; base++) {
            long power = base;
            for (int exponent = 1; exponent < 30 && Math.abs(power) <= 1 << 24; exponent++, power *= base) {
                assertThat(Maths.pow((float) base, (float) exponent)).isEqualTo((float) power);
            }
        }
    }

    // Replays depend on these bits. The number is what version 0.1.0 gives.
    @Test
    void sinCosAndLerpKeepTheirReleasedBits() {
        Random random = new Random(2);
        long digest = 0;
        for (int i = 0; i < TRIES; i++) {
            float x = draw(random);
            for (float result : new float[] {Maths.sin(x), Maths.cos(x), Maths.lerp(x, draw(random), draw(random))}) {
                digest = 31 * digest + Float.floatToIntBits(result);
            }
        }

        assertThat(digest).isEqualTo(-3677764765265437747L);
    }

    @Test
    void clampReturnsTheValueOrTheBoundThatItPasses() {
        assertThat(new float[] {Maths.clamp(-3f, -1, 2), Maths.clamp(0.5f, -1, 2), Maths.clamp(3f, -1, 2)})
                .containsExactly(-1, 0.5f, 2);
        assertThat(new int[] {Maths.clamp(-3, -1, 2), Maths.clamp(1, -1, 2), Maths.clamp(3, -1, 2)})
                .containsExactly(-1, 1, 2);
        assertThat(Maths.clamp(Float.NaN, -1, 2)).isNaN();
    }

    @Test
    void clampRefusesBoundsThatAreOutOfOrder() {
        assertThatThrownBy(() -> Maths.clamp(0, 2, 1)).hasMessageContaining("between 2 and 1");
        assertThatThrownBy(() -> Maths.clamp(0f, 2, 1)).hasMessageContaining("between 2.0 and 1.0");
        assertThatThrownBy(() -> Maths.clamp(0, Float.NaN, 1)).hasMessageContaining("between NaN and 1.0");
    }
}
