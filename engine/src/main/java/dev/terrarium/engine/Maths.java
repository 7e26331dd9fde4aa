package dev.terrarium.engine;

import dev.terrarium.engine.maths.Powers;
import dev.terrarium.engine.maths.Trigonometry;

/**
 * Functions that give the same bits on every platform. {@code Math.sin} and its like do not, so keep them out of systems.
 *
 * <p>Each works in doubles and rounds once, so its result is the nearest float or the one next to it. Zeros, infinities and NaN
 * are treated as {@link Math} treats them.
 *
 * <pre>{@code
 * float heading = Maths.atan2(v.dy(), v.dx());
 * float kept = Maths.exp(-friction * time.dt());
 * }</pre>
 */
public final class Maths {
    private Maths() {}

    /** The sine, to a float's precision for angles up to a million radians. */
    public static float sin(float radians) {
        return (float) Trigonometry.sin(radians);
    }

    /** The cosine, to a float's precision for angles up to a million radians. */
    public static float cos(float radians) {
        return (float) Trigonometry.cos(radians);
    }

    /** The tangent, to a float's precision for angles up to a million radians. */
    public static float tan(float radians) {
        return (float) (Trigonometry.sin(radians) / Trigonometry.cos(radians));
    }

    /** The angle with this sine, from -π/2 to π/2. NaN if the sine is not within -1 to 1. */
    public static float asin(float sine) {
        return (float) Trigonometry.atan2(sine, Trigonometry.otherLeg(sine));
    }

    /** The angle with this cosine, from 0 to π. NaN if the cosine is not within -1 to 1. */
    public static float acos(float cosine) {
        return (float) Trigonometry.atan2(Trigonometry.otherLeg(cosine), cosine);
    }

    /** The angle with this tangent, from -π/2 to π/2. */
    public static float atan(float tangent) {
        return (float) Trigonometry.atan2(tangent, 1);
    }

    /** The angle from the x axis to the point (x, y), from -π to π. Note that y comes first. */
    public static float atan2(float y, float x) {
        return (float) Trigonometry.atan2(y, x);
    }

    /** The number <i>e</i> to this power. */
    public static float exp(float exponent) {
        return (float) Powers.exp(exponent);
    }

    /** The natural logarithm. NaN for a negative value. */
    public static float log(float value) {
        return (float) Powers.log(value);
    }

    /** The base to this power. NaN for a negative base, unless the exponent is whole. */
    public static float pow(float base, float exponent) {
        return (float) Powers.pow(base, exponent);
    }

    /** The square root. NaN for a negative value. */
    public static float sqrt(float value) {
        return (float) Math.sqrt(value);
    }

    /** The distance from the origin to (x, y). The squares cannot overflow. */
    public static float hypot(float x, float y) {
        if (Float.isInfinite(x) || Float.isInfinite(y)) {
            return Float.POSITIVE_INFINITY;
        }
        return (float) Math.sqrt((double) x * x + (double) y * y);
    }

    /** The value, or the bound that it lies beyond. NaN stays NaN. Throws if the bounds are out of order or NaN. */
    public static float clamp(float value, float min, float max) {
        if (Float.isNaN(min) || Float.isNaN(max) || min > max) {
            throw disordered(min, max);
        }
        if (Float.isNaN(value)) {
            return value;
        }
        return value < min ? min : value > max ? max : value;
    }

    /** The value, or the bound that it lies beyond. Throws if the bounds are out of order. */
    public static int clamp(int value, int min, int max) {
        if (min > max) {
            throw disordered(min, max);
        }
        return Math.max(min, Math.min(value, max));
    }

    /** The value that lies {@code fraction} of the way from one to the other, and is exactly those at 0 and at 1. */
    public static float lerp(float from, float to, float fraction) {
        return from * (1 - fraction) + to * fraction;
    }

    private static IllegalArgumentException disordered(Number min, Number max) {
        return new IllegalArgumentException("Cannot clamp between " + min + " and " + max
                + ". Give the value, then the lower bound, then the upper.");
    }
}
