package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.PerEntity;

/** Compute-heavy work on one number, and systems that do it. */
final class Churn {
    private static final int ROUNDS = 12;

    @Component
    record Heat(float value) {}

    @Component
    record Charge(float value) {}

    private Churn() {}

    /** A chain of roots, with a branch so that neither side of the comparison is vectorised. */
    static float of(float start) {
        float value = start;
        for (int round = 0; round < ROUNDS && value >= 0; round++) {
            value = (float) Math.sqrt(value * 3 + 7);
        }
        return value;
    }

    @PerEntity
    static Heat heat(Heat heat) {
        return new Heat(of(heat.value()));
    }

    @PerEntity
    static Charge charge(Charge charge) {
        return new Charge(of(charge.value()));
    }
}
