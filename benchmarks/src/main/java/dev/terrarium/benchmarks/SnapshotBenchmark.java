package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.SnapshotRing;
import dev.terrarium.ecs.World;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;

/** A snapshot of 100,000 entities of four floats, against plain copies of four lanes and an entity index. */
public class SnapshotBenchmark extends Defaults {
    /** An entity index holds a generation, a table and a row for each entity. */
    private static final int INDEX_INTS = 3;

    private static final int COUNT = 100_000;

    @Component
    record Motion(float x, float y, float dx, float dy) {}

    final World world = new World();
    private final SnapshotRing ring = new SnapshotRing(1);
    private final float[][] lanes = new float[4][COUNT];
    private final float[][] laneCopies = new float[lanes.length][COUNT];
    private final int[] index = IntStream.range(0, COUNT * INDEX_INTS).toArray();
    private final int[] indexCopy = new int[index.length];

    public SnapshotBenchmark() {
        world.spawnBatch(COUNT, n -> new Motion(n, n, 1, 1));
    }

    @Benchmark
    public Snapshot terrariumFresh() {
        return world.snapshot();
    }

    @Benchmark
    public Object[] arraysFresh() {
        return new Object[] {lanes[0].clone(), lanes[1].clone(), lanes[2].clone(), lanes[3].clone(), index.clone()};
    }

    @Benchmark
    public Snapshot terrariumReused() {
        return ring.capture(world);
    }

    @Benchmark
    public int[] arraysReused() {
        for (int lane = 0; lane < lanes.length; lane++) {
            System.arraycopy(lanes[lane], 0, laneCopies[lane], 0, COUNT);
        }
        System.arraycopy(index, 0, indexCopy, 0, index.length);
        return indexCopy;
    }
}
