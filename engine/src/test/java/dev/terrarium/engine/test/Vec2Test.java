package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.terrarium.engine.Position;
import dev.terrarium.engine.Vec2;
import dev.terrarium.engine.Velocity;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Vec2Test {
    private static final Vec2 A = new Vec2(3, 4);
    private static final Vec2 B = new Vec2(-2, 16);

    @Test
    void sumsAndMultiplesGoByCoordinate() {
        assertThat(A.plus(B)).isEqualTo(new Vec2(1, 20));
        assertThat(A.minus(B)).isEqualTo(new Vec2(5, -12));
        assertThat(A.times(-2)).isEqualTo(new Vec2(-6, -8));
    }

    @Test
    void dotIsSymmetricAndCrossIsNot() {
        assertThat(new float[] {A.dot(B), B.dot(A), A.cross(B), B.cross(A)}).containsExactly(58, 58, 56, -56);
    }

    @Test
    void lengthsAreEuclidean() {
        assertThat(new float[] {A.length(), A.lengthSquared(), A.distance(B)}).containsExactly(5, 25, 13);
    }

    @Test
    void aVectorOfAnySizeNormalizesToLengthOne() {
        for (float size : new float[] {Float.MIN_VALUE, 0x1p-100f, 1, 0x1p125f}) {
            assertThat(A.times(size).normalized()).isEqualTo(new Vec2(0.6f, 0.8f));
        }
    }

    @Test
    void aZeroVectorStaysZero() {
        assertThat(Vec2.ZERO.normalized()).isEqualTo(Vec2.ZERO);
        assertThat(Vec2.ZERO.limited(0)).isEqualTo(Vec2.ZERO);
    }

    @Test
    void limitingShortensOnlyWhatIsTooLong() {
        assertThat(A.limited(2.5f)).isEqualTo(new Vec2(1.5f, 2));
        assertThat(A.limited(6)).isEqualTo(A);
        assertThat(A.limited(0)).isEqualTo(Vec2.ZERO);
    }

    @Test
    void aLimitHasToBeALength() {
        assertThatThrownBy(() -> A.limited(-1)).hasMessageContaining("a length of -1.0");
        assertThatThrownBy(() -> A.limited(Float.NaN)).hasMessageContaining("a length of NaN");
    }

    @Test
    void anglesRunFromXTowardsY() {
        float quarter = (float) (Math.PI / 2);

        assertThat(new Vec2(0, 2).angle()).isEqualTo(quarter);
        assertThat(A.rotated(quarter).distance(new Vec2(-4, 3))).isLessThan(1e-6f);
    }

    @Test
    void rotatingAddsToTheAngleAndKeepsTheLength() {
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            float from = random.nextFloat(-1.5f, 1.5f);
            float by = random.nextFloat(-1.5f, 1.5f);
            Vec2 turned = Vec2.fromAngle(from).times(7).rotated(by);

            assertThat(turned.angle()).isCloseTo(from + by, within(1e-6f));
            assertThat(turned.length()).isCloseTo(7, within(1e-5f));
        }
    }

    @Test
    void theSignOfAZeroDoesNotChangeAnAngle() {
        assertThat(new Vec2(-0f, -0f).angle()).isZero();
        assertThat(new Vec2(-1, -0f).angle()).isEqualTo((float) Math.PI);
    }

    @Test
    void lerpIsExactAtItsEnds() {
        Vec2 far = new Vec2(0.1f, 1e9f);

        assertThat(far.lerp(A, 0)).isEqualTo(far);
        assertThat(far.lerp(A, 1)).isEqualTo(A);
        assertThat(A.lerp(B, 0.25f)).isEqualTo(new Vec2(1.75f, 7));
    }

    @Test
    void theVectorToAPositionLeadsThere() {
        Position here = new Position(1, 2);
        Position there = new Position(4, 6);

        assertThat(here.vectorTo(there)).isEqualTo(A);
        assertThat(here.plus(A)).isEqualTo(there);
    }

    @Test
    void aVelocityConvertsBothWays() {
        assertThat(Velocity.of(A)).isEqualTo(new Velocity(3, 4));
        assertThat(new Velocity(3, 4).vector()).isEqualTo(A);
    }
}
