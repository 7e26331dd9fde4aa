package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Ref;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;

/** One system of more bytecode than HotSpot inlines, in three forms. */
public class CliffBenchmark extends Defaults {
    @Component
    record Place(float x, float y) {}

    @Component
    record Speed(float dx, float dy) {}

    private final World world = new World();
    private final Schedule withRecords = new Schedule().add(CliffBenchmarkSystems.WITH_RECORDS);
    private final Schedule withCursors = new Schedule().add(CliffBenchmarkSystems.WITH_CURSORS);

    public CliffBenchmark() {
        world.spawnBatch(100_000, new Place(0, 0), new Speed(0, 0));
    }

    @PerEntity
    static Place withRecords(Place p, Speed v) {
        float x = p.x() + v.dx();
        float y = p.y() + v.dy();
        if (x > 1000) {
            // Code that seldom runs counts towards the size all the same.
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 3);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 3);
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 4);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 4);
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 5);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 5);
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 6);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 6);
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 7);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 7);
        }
        return new Place(x, y);
    }

    @PerEntity
    static void withCursors(CliffBenchmark_PlaceCursor p, Ref<Speed> speed) {
        Speed v = speed.get();
        float x = p.x() + v.dx();
        float y = p.y() + v.dy();
        if (x > 1000) {
            // Code that seldom runs counts towards the size all the same.
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 3);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 3);
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 4);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 4);
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 5);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 5);
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 6);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 6);
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 7);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 7);
        }
        p.set(new Place(x, y));
    }

    @Benchmark
    public void records() {
        withRecords.run(world);
    }

    @Benchmark
    @Fork(jvmArgsAppend = "-XX:FreqInlineSize=2000")
    public void recordsWithFlag() {
        withRecords.run(world);
    }

    @Benchmark
    public void cursors() {
        withCursors.run(world);
    }
}
