package dev.terrarium.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;

/** Position += velocity × dt, over 100,000 entities. */
public class MoveBenchmark extends Defaults {
    @Benchmark
    public void terrarium(TerrariumMovers movers) {
        movers.move();
    }

    @Benchmark
    public void arrays(ArrayMovers movers) {
        movers.move();
    }

    @Benchmark
    public void artemis(ArtemisMovers movers) {
        movers.move();
    }

    @Benchmark
    public void dominion(DominionMovers movers) {
        movers.move();
    }

    @Benchmark
    public void ashley(AshleyMovers movers) {
        movers.move();
    }
}
