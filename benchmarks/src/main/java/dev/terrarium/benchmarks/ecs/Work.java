package dev.terrarium.benchmarks.ecs;

import java.util.stream.IntStream;

/** What every contender starts from, and the parts of a frame's rules that do not depend on how components are kept. */
final class Work {
    static final float DT = 1f / 60;
    static final int POISON = 3;
    static final int ALIVE = 0;
    static final int DEAD = 1;
    static final int REBORN = 2;
    static final int FULL_HEALTH = 100;
    static final int SCREEN_CELLS = 128 * 32;

    private Work() {}

    static float x(int n) {
        return n & 63;
    }

    static float y(int n) {
        return n & 31;
    }

    static float dx(int n) {
        return (n & 15) - 7;
    }

    static float dy(int n) {
        return (n & 7) - 3;
    }

    static int dice(int n) {
        return n * 0x9E37_79B9 | 1;
    }

    static boolean fights(int n) {
        return n % 3 != 0;
    }

    static int health(int n) {
        return 1 + n % FULL_HEALTH;
    }

    static int attack(int n) {
        return n % 7;
    }

    static int defence(int n) {
        return n % 4;
    }

    static int roll(int dice) {
        int next = dice ^ dice << 13;
        next ^= next >>> 17;
        return next ^ next << 5;
    }

    static int glyph(int health, int state) {
        return state == DEAD ? '%' : state == REBORN ? '*' : health < 20 ? '!' : '@';
    }

    static int cell(float x, float y) {
        return ((int) y & 31) << 7 | ((int) x & 127);
    }

    static double digest(float x, float y) {
        return 1 + x + 3.0 * y;
    }

    /** The numbers below {@code count}, in an order that is the same for everyone. */
    static int[] shuffled(int count) {
        int[] order = IntStream.range(0, count).toArray();
        for (int i = count - 1, dice = 1; i > 0; i--) {
            dice = roll(dice);
            int other = (dice >>> 1) % (i + 1);
            int held = order[i];
            order[i] = order[other];
            order[other] = held;
        }
        return order;
    }
}
