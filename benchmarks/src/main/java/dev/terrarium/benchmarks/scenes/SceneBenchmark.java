package dev.terrarium.benchmarks.scenes;

import dev.terrarium.benchmarks.Defaults;
import dev.terrarium.benchmarks.ecs.Contender;
import dev.terrarium.benchmarks.ecs.Job;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** One tick of one scene by one contender. */
@Warmup(iterations = 4, time = 1)
public class SceneBenchmark extends Defaults {
    @Param("shots")
    public String job = "";

    @Param("plain")
    public String contender = "";

    private Job prepared = new Job(() -> {}, () -> 0);

    /** A real game has more types and systems than a scene, which make shared call sites megamorphic. So the others run first. */
    @Setup
    public void prepare() {
        if (!List.of("flat", "grouped").contains(contender)) {
            for (String other : Scenes.NAMES) {
                if (!other.equals(job)) {
                    Job warming = Scenes.prepare(Contender.PEERS.contains(contender) ? contender : "plain", other, 500);
                    for (int tick = 0; tick < 30; tick++) {
                        warming.run();
                    }
                }
            }
        }
        prepared = Scenes.prepare(contender, job, Scenes.count(job));
    }

    @Benchmark
    public void run() {
        prepared.run();
    }
}
