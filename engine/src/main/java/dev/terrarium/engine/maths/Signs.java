package dev.terrarium.engine.maths;

/** Signs that count at zero too. In a browser {@code -x} loses the sign of a zero. */
final class Signs {
    private Signs() {}

    static boolean isNegative(double x) {
        return Double.doubleToRawLongBits(x) < 0;
    }

    static double negated(double x) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(x) ^ Long.MIN_VALUE);
    }

    static double magnitude(double x) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(x) & Long.MAX_VALUE);
    }
}
