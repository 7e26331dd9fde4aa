package dev.terrarium.benchmarks.scenes.shots;

import dev.terrarium.benchmarks.ecs.Job;

/** A set of arrays for each set of components, with rows moved between them, as an archetype ECS keeps them. */
final class GroupedShots {
    private final int rate;
    private final ShotArrays bullets;
    private final ShotArrays slowBullets;
    private final ShotArrays rockets;
    private final ShotArrays slowRockets;
    private long tick;

    GroupedShots(int rate) {
        this.rate = rate;
        int capacity = rate * Shots.LIFETIME;
        bullets = new ShotArrays(capacity, false, false);
        slowBullets = new ShotArrays(capacity, false, true);
        rockets = new ShotArrays(capacity, true, false);
        slowRockets = new ShotArrays(capacity, true, true);
    }

    Job job() {
        return new Job(
                this::tick, () -> bullets.digest() + slowBullets.digest() + rockets.digest() + slowRockets.digest());
    }

    private void tick() {
        tick++;
        advance(bullets, slowBullets);
        advance(rockets, slowRockets);
        fire();
    }

    private static void advance(ShotArrays free, ShotArrays slowed) {
        free.move();
        slowed.move();
        slow(slowed);
        // Rows that arrive in this tick lie beyond these, and are not aged twice.
        int freeRows = free.size;
        int slowedRows = slowed.size;
        ageFree(free, freeRows, slowed);
        ageSlowed(slowed, slowedRows, free);
    }

    private static void slow(ShotArrays slowed) {
        for (int row = 0, size = slowed.size; row < size; row++) {
            slowed.slow(row);
        }
    }

    // Backwards, so that the row which fills a gap has had its turn.
    private static void ageFree(ShotArrays free, int rows, ShotArrays slowed) {
        int[] age = free.age;
        for (int row = rows - 1; row >= 0; row--) {
            int ticks = ++age[row];
            if (ticks == ShotPlan.SLOWS_AT) {
                slowed.drag[free.transfer(row, slowed)] = ShotPlan.DRAG;
            } else if (ticks == ShotPlan.DIES_AT) {
                free.remove(row);
            }
        }
    }

    private static void ageSlowed(ShotArrays slowed, int rows, ShotArrays free) {
        int[] age = slowed.age;
        for (int row = rows - 1; row >= 0; row--) {
            if (++age[row] == ShotPlan.RECOVERS_AT) {
                slowed.transfer(row, free);
            }
        }
    }

    private void fire() {
        for (int n = 0; n < rate; n++) {
            (ShotPlan.isRocket(n) ? rockets : bullets).fire(n, tick);
        }
    }
}
