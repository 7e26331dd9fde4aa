package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Ref;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.engine.Game;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Warmup;

/** One system of more bytecode than HotSpot inlines, in a game, in three forms. */
@Warmup(iterations = 4, time = 1)
public class CliffBenchmark extends Defaults {
    public static final int COUNT = 100_000;

    @Component
    record Place(float x, float y) {}

    @Component
    record Speed(float dx, float dy) {}

    private final Game withRecords = game(CliffBenchmarkSystems.WITH_RECORDS);
    private final Game withCursors = game(CliffBenchmarkSystems.WITH_CURSORS);

    private static Game game(SystemDef system) {
        Game game = new Game(0).add(system);
        game.world().spawnBatch(COUNT, new Place(0, 0), new Speed(0, 0));
        return game;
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
        withRecords.tick();
    }

    @Benchmark
    @Fork(jvmArgsAppend = "-XX:FreqInlineSize=2000")
    public void recordsWithFlag() {
        withRecords.tick();
    }

    @Benchmark
    public void cursors() {
        withCursors.tick();
    }
}
