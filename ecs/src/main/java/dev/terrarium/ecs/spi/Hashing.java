package dev.terrarium.ecs.spi;

/** The 64-bit hash behind {@code World.hash()}: integer arithmetic only, so it is the same on every platform. */
public final class Hashing {
    /** 2^64 divided by the golden ratio. */
    public static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    /** Folds a value into a running hash. Each step is a bijection, so one changed value always changes the result. */
    public static long add(long hash, long value) {
        long product = (hash ^ value) * 0xD1342543DE82EF95L + GOLDEN;
        return product ^ (product >>> 29);
    }

    /** Folds text into a running hash. */
    public static long add(long hash, String text) {
        long result = add(hash, text.length());
        for (int i = 0; i < text.length(); i++) {
            result = add(result, text.charAt(i));
        }
        return result;
    }

    /** Spreads each bit of the input over the whole result, with SplitMix64's constants. */
    public static long scramble(long value) {
        long first = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        long second = (first ^ (first >>> 27)) * 0x94D049BB133111EBL;
        return second ^ (second >>> 31);
    }

    // A browser does not always agree with the JVM on the sign of zero or the payload of NaN, so neither counts.
    static int bits(float value) {
        return value == 0 ? 0 : Float.floatToIntBits(value);
    }

    static long bits(double value) {
        return value == 0 ? 0 : Double.doubleToLongBits(value);
    }
}
