package dev.terrarium.engine;

/** Functions that give the same bits on every platform. {@code Math.sin} and its like do not, so keep them out of systems. */
public final class Maths {
    // A quarter turn in two parts. The first has 33 bits, so its multiples are exact.
    private static final double QUARTER_TURN_HIGH = 0x1.921fb544p0;
    private static final double QUARTER_TURN_LOW = 0x1.0b4611a626331p-34;

    private Maths() {}

    /** The sine, to a float's precision for angles up to a million radians. */
    public static float sin(float radians) {
        return wave(radians, 0);
    }

    /** The cosine, to a float's precision for angles up to a million radians. */
    public static float cos(float radians) {
        return wave(radians, 1);
    }

    /** The value that lies {@code fraction} of the way from one to the other, and is exactly those at 0 and at 1. */
    public static float lerp(float from, float to, float fraction) {
        return from * (1 - fraction) + to * fraction;
    }

    private static float wave(double radians, int quartersAhead) {
        double quarters = Math.floor(radians / QUARTER_TURN_HIGH + 0.5);
        double x = radians - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
        long quadrant = ((long) quarters + quartersAhead) & 3;
        // Taylor's series, in Horner's form: the cosine in odd quadrants and the sine in even ones.
        double sum = 1;
        for (int n = quadrant % 2 == 1 ? 12 : 13; n > 1; n -= 2) {
            sum = 1 - x * x / (n * (n - 1)) * sum;
        }
        double value = quadrant % 2 == 1 ? sum : x * sum;
        return (float) (quadrant < 2 ? value : 0 - value);
    }
}
