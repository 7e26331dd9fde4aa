package dev.terrarium.checks.games;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Maths;
import dev.terrarium.engine.Vec2;
import dev.terrarium.launcher.Launcher;

/** Puts the bits of every function of {@link Maths} and {@link Vec2} into a world, and so into its hash. */
public final class MathsProbe {
    private static final int DRAWS = 20_000;
    private static final float[] SPECIAL = {
        0,
        Float.MIN_VALUE,
        Float.MIN_NORMAL,
        0.5f,
        1,
        (float) (Math.PI / 2),
        2,
        2.5f,
        3,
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

    /** Held as a whole number, because the hash of a float leaves out the sign of a zero. */
    @Component
    record Results(long digest) {}

    private MathsProbe() {}

    public static void main(String[] args) {
        new Launcher("maths").launch(args, game -> fill(game.world()));
    }

    private static void fill(World world) {
        for (int i = 0; i < 2 * SPECIAL.length; i++) {
            for (int j = 0; j < 2 * SPECIAL.length; j++) {
                world.spawn(results(special(i), special(j)));
            }
        }
        for (int i = 0; i < DRAWS; i++) {
            world.spawn(results(draw(world.random()), draw(world.random())));
        }
    }

    /** Each special value, with either sign. */
    private static float special(int n) {
        return Float.intBitsToFloat(Float.floatToIntBits(SPECIAL[n / 2]) | n << 31);
    }

    private static float draw(Rng random) {
        int bits = (int) random.nextLong();
        return switch (random.nextInt(0, 4)) {
            case 0 -> Float.intBitsToFloat(bits);
            case 1 -> bits * 0x1p-24f;
            case 2 -> bits * 0x1p-31f;
            default -> (float) (bits % 20);
        };
    }

    private static Results results(float a, float b) {
        Vec2 v = new Vec2(a, b);
        Vec2 w = new Vec2(b, 3);
        long digest = fold(
                0,
                Maths.sin(a),
                Maths.cos(a),
                Maths.tan(a),
                Maths.asin(a),
                Maths.acos(a),
                Maths.atan(a),
                Maths.atan2(a, b),
                Maths.exp(a),
                Maths.log(a),
                Maths.pow(a, b),
                Maths.sqrt(a),
                Maths.hypot(a, b),
                Maths.clamp(a, 0, 2),
                Maths.lerp(a, b, 0.3f),
                v.dot(w),
                v.cross(w),
                v.length(),
                v.lengthSquared(),
                v.distance(w),
                v.angle());
        for (Vec2 each : new Vec2[] {
            Vec2.fromAngle(a),
            v.plus(w),
            v.minus(w),
            v.times(b),
            v.normalized(),
            v.limited(2),
            w.rotated(a),
            v.lerp(w, 0.3f)
        }) {
            digest = fold(digest, each.x(), each.y());
        }
        return new Results(digest);
    }

    private static long fold(long start, float... values) {
        long digest = start;
        for (float value : values) {
            digest = 31 * digest + (Float.isNaN(value) ? 1 : Float.floatToRawIntBits(value));
        }
        return digest;
    }
}
