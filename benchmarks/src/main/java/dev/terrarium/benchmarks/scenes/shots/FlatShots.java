package dev.terrarium.benchmarks.scenes.shots;

import dev.terrarium.benchmarks.ecs.Job;

/** One set of arrays for all shots. A drag of 0 is the flag for having none, so no row moves until a shot dies. */
final class FlatShots {
    private final int rate;
    private final ShotArrays shots;
    private long tick;

    FlatShots(int rate) {
        this.rate = rate;
        shots = new ShotArrays(rate * Shots.LIFETIME, true, true);
    }

    Job job() {
        return new Job(this::tick, shots::digest);
    }

    private void tick() {
        tick++;
        shots.move();
        slow();
        age();
        fire();
    }

    private void slow() {
        float[] drag = shots.drag;
        for (int row = 0, size = shots.size; row < size; row++) {
            if (drag[row] != 0) {
                shots.slow(row);
            }
        }
    }

    // Backwards, so that the row which fills a gap has had its turn.
    private void age() {
        int[] age = shots.age;
        for (int row = shots.size - 1; row >= 0; row--) {
            int ticks = ++age[row];
            if (ticks == ShotPlan.SLOWS_AT) {
                shots.drag[row] = ShotPlan.DRAG;
            } else if (ticks == ShotPlan.RECOVERS_AT) {
                shots.drag[row] = 0;
            } else if (ticks == ShotPlan.DIES_AT) {
                shots.remove(row);
            }
        }
    }

    private void fire() {
        for (int n = 0; n < rate; n++) {
            shots.drag[shots.fire(n, tick)] = 0;
        }
    }
}
