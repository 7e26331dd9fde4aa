package dev.terrarium.benchmarks.scenes.shots;

import dev.terrarium.engine.Color;
import dev.terrarium.engine.Sprite;
import java.util.List;

/** What every contender's shots start from, and the ages at which things happen to them. */
final class ShotPlan {
    static final float DT = 1f / 60;
    static final int SLOWS_AT = 10;
    static final int RECOVERS_AT = 20;
    static final int DIES_AT = 50;
    static final float DRAG = 0.97f;
    static final Sprite BULLET = Sprite.of("*", Color.YELLOW);
    static final Sprite ROCKET = Sprite.of("!", Color.RED);

    private ShotPlan() {}

    /** Rockets have a payload, and bullets have none. */
    static boolean isRocket(int n) {
        return (n & 1) != 0;
    }

    static float x(int n) {
        return n & 63;
    }

    static float y(long tick) {
        return (int) tick & 31;
    }

    static float dx(int n) {
        return (n & 15) - 7;
    }

    static float dy(int n) {
        return (n & 7) - 3;
    }

    static int damage(int n) {
        return 1 + n % 5;
    }

    /** A whole number, so that a sum of them is exact in any order. What a shot lacks is given as 0. */
    static double digest(float x, float y, float dx, float dy, Sprite sprite, int age, int damage, float drag) {
        return List.of(x, y, dx, dy, sprite.glyph(), sprite.foreground().code(), age, damage, drag)
                .hashCode();
    }
}
