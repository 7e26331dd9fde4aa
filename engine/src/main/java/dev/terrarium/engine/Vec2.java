package dev.terrarium.engine;

/**
 * A 2D vector: an offset, a direction or a force. It can be a component's field, and it gives the same bits on every platform.
 * In a system it costs no allocation once the JIT has compiled the loop. To keep it so, let a branch choose a number and not a
 * vector, as in {@code v.times(fleeing ? -1 : 1)}. On JDK 17 a vector that is a component's field is free only
 * when it is read through the cursor.
 *
 * <p>Angles are in radians, from the x axis towards the y axis. On a screen y points down, so that is clockwise.
 *
 * <pre>{@code
 * Velocity chase = Velocity.of(wolf.vectorTo(prey).normalized().times(speed));
 * }</pre>
 */
public record Vec2(float x, float y) {
    // Each method is small and ends in one constructor call, which is what lets the JIT remove the record.

    /** No length and no direction. */
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** The vector of length 1 at this angle. */
    public static Vec2 fromAngle(float radians) {
        return new Vec2(Maths.cos(radians), Maths.sin(radians));
    }

    /** The sum. */
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** The difference, which leads from the other to this one. */
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** This vector, scaled. A factor of -1 reverses it. */
    public Vec2 times(float factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** The dot product: positive if the two are less than a quarter turn apart. */
    public float dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** The cross product: positive if the shorter turn from this one to the other is by a positive angle. */
    public float cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    /** The length. */
    public float length() {
        return (float) exactLength();
    }

    /** The square of the length, which is quicker and serves for comparing. */
    public float lengthSquared() {
        return x * x + y * y;
    }

    /** The distance between the two, as points. */
    public float distance(Vec2 other) {
        return minus(other).length();
    }

    /** The vector of length 1 in this direction. A zero vector stays zero. */
    public Vec2 normalized() {
        double length = exactLength();
        return scaled(length == 0 ? 1 : 1 / length);
    }

    /** This vector, shortened to {@code maxLength} if it is longer. Throws if that is negative or NaN. */
    public Vec2 limited(float maxLength) {
        if (Float.isNaN(maxLength) || maxLength < 0) {
            throw notALength(maxLength);
        }
        double length = exactLength();
        return scaled(!Double.isNaN(length) && length > maxLength ? maxLength / length : 1);
    }

    /** This vector, turned by an angle. */
    public Vec2 rotated(float radians) {
        float cos = Maths.cos(radians);
        float sin = Maths.sin(radians);
        return new Vec2(x * cos - y * sin, x * sin + y * cos);
    }

    /** The direction, from -π to π. That of a zero vector is 0. */
    public float angle() {
        // Adding zero turns -0 into 0. The world's hash counts those alike, so they must not give different angles.
        return Maths.atan2(y + 0f, x + 0f);
    }

    /** The vector that lies {@code fraction} of the way to the other, and is exactly those at 0 and at 1. */
    public Vec2 lerp(Vec2 to, float fraction) {
        return new Vec2(Maths.lerp(x, to.x, fraction), Maths.lerp(y, to.y, fraction));
    }

    // In doubles, the squares of floats neither overflow nor vanish.
    private double exactLength() {
        return Math.sqrt((double) x * x + (double) y * y);
    }

    private Vec2 scaled(double factor) {
        return new Vec2((float) (x * factor), (float) (y * factor));
    }

    private static IllegalArgumentException notALength(float maxLength) {
        return new IllegalArgumentException(
                "Cannot limit a vector to a length of " + maxLength + ". Give a length of 0 or more.");
    }
}
