package dev.terrarium.engine.maths;

/** Angles, with enough digits to round to a float. */
public final class Trigonometry {
    // A quarter turn in two parts. The first has 33 bits, so its multiples are exact.
    private static final double QUARTER_TURN_HIGH = 0x1.921fb544p0;
    private static final double QUARTER_TURN_LOW = 0x1.0b4611a626331p-34;

    /** About the tangent of π/8, where the series about 0 and about π/4 converge alike. */
    private static final double HALFWAY_SLOPE = 0.4142;

    private Trigonometry() {}

    public static double sin(double radians) {
        return wave(radians, 0);
    }

    public static double cos(double radians) {
        return wave(radians, 1);
    }

    /** The cosine that goes with a sine, or the reverse. The factors keep their digits near ±1, where 1 - x² would not. */
    public static double otherLeg(double leg) {
        return Math.sqrt((1 - leg) * (1 + leg));
    }

    public static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        double rise = Signs.magnitude(y);
        double run = Signs.magnitude(x);
        boolean steep = rise > run;
        // Two zeros or two infinities have no quotient.
        double slope = rise == run ? (rise == 0 ? 0 : 1) : steep ? run / rise : rise / run;
        boolean nearDiagonal = slope > HALFWAY_SLOPE;
        double inOctant =
                (nearDiagonal ? Math.PI / 4 : 0) + Series.atan(nearDiagonal ? (slope - 1) / (slope + 1) : slope);
        double inQuadrant = steep ? Math.PI / 2 - inOctant : inOctant;
        double angle = Signs.isNegative(x) ? Math.PI - inQuadrant : inQuadrant;
        return Signs.isNegative(y) ? Signs.negated(angle) : angle;
    }

    private static double wave(double radians, int quartersAhead) {
        double quarters = Math.floor(radians / QUARTER_TURN_HIGH + 0.5);
        double x = radians - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
        long quadrant = ((long) quarters + quartersAhead) & 3;
        // Taylor's series, in Horner's form: the cosine in odd quadrants and the sine in even ones.
        double sum = 1;
        for (int n = quadrant % 2 == 1 ? 12 : 13; n > 1; n -= 2) {
            sum = 1 - x * x / (n * (n - 1)) * sum;
        }
        double value = quadrant % 2 == 1 ? sum : x * sum;
        return quadrant < 2 ? value : 0 - value;
    }
}
