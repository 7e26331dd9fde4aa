package dev.terrarium.engine.maths;

/** Exponentials and logarithms of floats, with enough digits to round to a float. */
public final class Powers {
    private static final double LN_2 = 0.6931471805599453;
    private static final double ROOT_2 = 1.4142135623730951;

    /** Beyond this exponent, either way, a float is infinite or zero. */
    private static final double OUT_OF_RANGE = 110;

    private static final int FRACTION_BITS = 52;
    private static final int EXPONENT_BIAS = 1023;

    private Powers() {}

    public static double exp(double x) {
        if (Double.isNaN(x)) {
            return x;
        }
        if (Signs.magnitude(x) > OUT_OF_RANGE) {
            return x > 0 ? Double.POSITIVE_INFINITY : 0;
        }
        double doublings = Math.floor(x / LN_2 + 0.5);
        return Series.exp(x - doublings * LN_2) * twoToThe((int) doublings);
    }

    /** Even the least float is a normal double, so its exponent can be read from its bits. */
    public static double log(double x) {
        if (Double.isNaN(x) || x < 0) {
            return Double.NaN;
        }
        if (x == 0 || x == Double.POSITIVE_INFINITY) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x;
        }
        // The rest lies about 1, from √½ to √2, so that a logarithm near zero is not the difference of two larger ones.
        int doublings = (int) (Double.doubleToRawLongBits(x * ROOT_2) >> FRACTION_BITS) - EXPONENT_BIAS;
        double rest = x * twoToThe(-doublings);
        return doublings * LN_2 + 2 * Series.atanh((rest - 1) / (rest + 1));
    }

    public static double pow(double base, double exponent) {
        if (Double.isNaN(exponent)) {
            return exponent;
        }
        if (exponent == 0) {
            return 1;
        }
        double size = exp(exponent * log(Signs.magnitude(base)));
        if (Double.isNaN(size) || !Signs.isNegative(base)) {
            return size;
        }
        if (Math.floor(exponent) != exponent) {
            return base == 0 || base == Double.NEGATIVE_INFINITY ? size : Double.NaN;
        }
        boolean odd = Math.floor(exponent / 2) * 2 != exponent;
        return odd ? Signs.negated(size) : size;
    }

    private static double twoToThe(int power) {
        return Double.longBitsToDouble((long) (power + EXPONENT_BIAS) << FRACTION_BITS);
    }
}
