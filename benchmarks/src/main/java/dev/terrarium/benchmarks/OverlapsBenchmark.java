package dev.terrarium.benchmarks;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Warmup;

/** One step of a {@link Crowd}. */
@Fork(
        value = 3,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 5, time = 600, timeUnit = TimeUnit.MILLISECONDS)
public class OverlapsBenchmark extends Defaults {
    private static final int COUNT = 10_000;

    private @Nullable Crowd crowd;

    private int step(Supplier<Crowd> first) {
        if (crowd == null) {
            crowd = first.get();
        }
        return crowd.step();
    }

    @Benchmark
    public int terrarium() {
        return step(() -> new TerrariumCrowd(COUNT));
    }

    @Benchmark
    public int terrariumTenfold() {
        return step(() -> new TerrariumCrowd(10 * COUNT));
    }

    @Benchmark
    public int terrariumWithWall() {
        return step(() -> new TerrariumCrowd(COUNT).withHugeWall());
    }

    @Benchmark
    public int dyn4j() {
        return step(() -> new Dyn4jCrowd(COUNT));
    }
}
