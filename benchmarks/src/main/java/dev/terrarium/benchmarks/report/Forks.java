package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.CliffBenchmark;
import dev.terrarium.benchmarks.scenes.shots.RollbackBenchmark;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.results.RunResult;

/** One fork of each kind of job, with its warm-up, which is the same for every contender. */
final class Forks {
    /** Longer than a loop needs to get hot, be given a compiler directive, and be compiled again. */
    private static final int LARGE_SYSTEM_WARMUP_SECONDS = 4;

    private static final int SCENE_WARMUP_SECONDS = 4;

    /** Nanoseconds a frame. {@code added} is how much longer the ticks take with the restore and the snapshots. */
    record Rollback(double added, double inSnapshots, double ticks, double copies, double hash) {
        double addedAgainstCopies() {
            return added / copies;
        }

        double callsAgainstCopies() {
            return inSnapshots / copies;
        }

        double hashAgainstOneCopy() {
            return hash / (copies / (RollbackBenchmark.TICKS + 1));
        }
    }

    private Forks() {}

    /** For one tick. */
    static Cost scene(Jdk jdk, String scene, String contender) {
        return jdk.cost("SceneBenchmark.run", SCENE_WARMUP_SECONDS, "job", scene, "contender", contender);
    }

    /** For one entity. */
    static Cost ecs(Jdk jdk, String job, String contender, int count) {
        Sample nanos =
                jdk.time("EcsBenchmark.run", "job", job, "contender", contender, "count", Integer.toString(count));
        return new Cost(nanos.median() / count, Double.NaN);
    }

    /** For one entity, in one of the forms of {@link CliffBenchmark}. */
    static Cost largeSystem(Jdk jdk, String form) {
        return jdk.cost("CliffBenchmark." + form, LARGE_SYSTEM_WARMUP_SECONDS).per(CliffBenchmark.COUNT);
    }

    static Rollback rollback(Jdk jdk) {
        RunResult result = jdk.fork("RollbackBenchmark.frame", options -> Jdk.warmed(options, SCENE_WARMUP_SECONDS));
        ToDoubleFunction<String> mean = name -> Jdk.counter(result, name) / Jdk.counter(result, "frames");
        double ticks = mean.applyAsDouble("ticksAlone");
        return new Rollback(
                mean.applyAsDouble("withRollback") - ticks,
                mean.applyAsDouble("inSnapshots"),
                ticks,
                mean.applyAsDouble("copies"),
                mean.applyAsDouble("hash"));
    }
}
