package dev.terrarium.benchmarks.ecs;

import dev.terrarium.benchmarks.Defaults;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One job by one contender. */
public class EcsBenchmark extends Defaults {
    @Param("move")
    public String job = "";

    @Param("plain")
    public String contender = "";

    @Param("100000")
    public int count;

    private Job prepared = new Job(() -> {}, () -> 0);

    /** A real game has many types and systems, which make shared call sites megamorphic. So all the jobs run first. */
    @Setup
    public void prepare() {
        for (String other : Contender.JOBS) {
            if (!other.equals("move1000")) {
                Job warming = Contender.prepare(contender, other, 1000);
                for (int i = 0; i < 15; i++) {
                    warming.run();
                }
            }
        }
        if (!Contender.PEERS.contains(contender)) {
            Terrarium.useEveryType();
        }
        prepared = Contender.prepare(contender, job, count);
    }

    @Benchmark
    public void run() {
        prepared.run();
    }
}
