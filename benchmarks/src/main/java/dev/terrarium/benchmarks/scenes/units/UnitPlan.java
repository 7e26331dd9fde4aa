package dev.terrarium.benchmarks.scenes.units;

import java.util.List;
import java.util.Random;

/** What every contender's units start from, and the arithmetic of their rules. */
final class UnitPlan {
    static final float DT = 1f / 60;
    static final int FULL_HEALTH = 1_000_000;
    static final int RELOAD_TICKS = 20;
    static final int SLOW_TICKS = 6;
    static final float SLOW_FACTOR = 0.5f;
    static final int POISON_TICKS = 10;
    static final int POISON_DAMAGE = 2;
    private static final float SPEED = 30;

    private UnitPlan() {}

    static float x(int n) {
        return 100 + n * 37 % 1000;
    }

    static float y(int n) {
        return 100 + n * 91 % 997;
    }

    /** Whom each unit chases. Some are chased by several, whose hits restart an effect. */
    static int[] targets(int count) {
        return new Random(1).ints(count, 0, count).toArray();
    }

    static int reload(int n) {
        return 1 + n % RELOAD_TICKS;
    }

    static int damage(int n) {
        return 1 + n % 7;
    }

    /** A light hit poisons, and a heavy one slows. */
    static boolean poisons(int damage) {
        return damage <= 3;
    }

    /** Turns the way to a target into a velocity, which eases off on arrival. */
    static float pace(float dx, float dy) {
        return SPEED / (float) Math.sqrt(dx * dx + dy * dy + 1);
    }

    /** A whole number, so that a sum of them is exact in any order. An effect that a unit lacks has 0 ticks left. */
    static double digest(float x, float y, int health, int reload, int slowTicks, int poisonTicks) {
        return List.of(x, y, health, reload, slowTicks, poisonTicks).hashCode();
    }
}
