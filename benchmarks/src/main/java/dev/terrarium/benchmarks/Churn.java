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

    /** A chain of roots that never forgets its start, with a branch so that neither contender is vectorised. */
    static float of(float start) {
        float root = start;
        for (int round = 0; round < ROUNDS && root >= 0; round++) {
            root = (float) Math.sqrt(root * 3 + 7);
        }
        return start + root;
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
