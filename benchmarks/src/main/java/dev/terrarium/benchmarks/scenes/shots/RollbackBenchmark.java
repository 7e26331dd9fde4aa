package dev.terrarium.benchmarks.scenes.shots;

import dev.terrarium.benchmarks.Defaults;
import dev.terrarium.ecs.SnapshotRing;
import dev.terrarium.engine.Game;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A frame of rollback among 10,000 shots: a restore, and then eight ticks with a snapshot each. A twin runs eight ticks with
 * neither, so the difference also holds what a restore leaves for the next tick to rebuild. All take turns within one call,
 * so that noise hits them alike.
 */
public class RollbackBenchmark extends Defaults {
    public static final int TICKS = 8;
    private static final int COUNT = 10_000;

    /** Nanoseconds, summed over an iteration's frames. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Nanos {
        public long withRollback;
        public long inSnapshots;
        public long ticksAlone;
        public long copies;
        public long hash;
        public long frames;

        @Setup(Level.Iteration)
        public void clear() {
            withRollback = 0;
            inSnapshots = 0;
            ticksAlone = 0;
            copies = 0;
            hash = 0;
            frames = 0;
        }
    }

    final Game game = TerrariumShots.game(COUNT / Shots.LIFETIME, false);
    final Game twin = TerrariumShots.game(COUNT / Shots.LIFETIME, false);
    private final SnapshotRing ring = new SnapshotRing(TICKS + 1);
    private final LaneRing lanes;

    public RollbackBenchmark() {
        for (int tick = 0; tick < Shots.LIFETIME + TICKS; tick++) {
            game.tick();
            ring.capture(game.world());
            twin.tick();
        }
        lanes = new LaneRing(game.world(), TICKS + 1);
    }

    @Benchmark
    public long frame(Nanos nanos) {
        long start = System.nanoTime();
        nanos.inSnapshots += rollBack();
        long rolled = System.nanoTime();
        lanes.restore(TICKS - 1);
        for (int tick = 0; tick < TICKS; tick++) {
            lanes.capture();
        }
        long copied = System.nanoTime();
        for (int tick = 0; tick < TICKS; tick++) {
            twin.tick();
        }
        long ticked = System.nanoTime();
        long hash = twin.world().hash();
        nanos.hash += System.nanoTime() - ticked;
        nanos.withRollback += rolled - start;
        nanos.copies += copied - rolled;
        nanos.ticksAlone += ticked - copied;
        nanos.frames++;
        return hash;
    }

    /** Runs seven ticks again and one new one. Returns the nanoseconds inside the restore and the captures. */
    private long rollBack() {
        long start = System.nanoTime();
        game.world().restore(ring.get(TICKS - 1));
        long spent = System.nanoTime() - start;
        for (int tick = 0; tick < TICKS; tick++) {
            game.tick();
            start = System.nanoTime();
            ring.capture(game.world());
            spent += System.nanoTime() - start;
        }
        return spent;
    }
}
