package dev.terrarium.benchmarks;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** Runs the benchmarks and prints the ratios that the targets are stated in, each from times of this one run. */
public final class Report {
    private final Map<String, Double> times = new HashMap<>();

    private Report(Collection<RunResult> results) {
        for (RunResult result : results) {
            String name = result.getParams()
                    .getBenchmark()
                    .substring(Report.class.getPackageName().length() + 1);
            String key = name.replace("Benchmark", "")
                    + Objects.toString(result.getParams().getParam("count"), "");
            times.put(key, result.getPrimaryResult().getScore());
            for (String counter : result.getSecondaryResults().keySet()) {
                times.put(
                        key + "." + counter,
                        Objects.requireNonNull(result.getSecondaryResults().get(counter))
                                .getScore());
            }
        }
    }

    public static void main(String[] args) throws CommandLineOptionException, RunnerException {
        new Report(new Runner(new CommandLineOptions(args)).run()).print();
    }

    private void print() {
        System.out.println(System.lineSeparator() + "JDK " + Runtime.version());
        double bestPeer = Math.min(time("Move.artemis"), Math.min(time("Move.dominion"), time("Move.ashley")));
        row("move: time against hand-written arrays", time("Move.terrarium") / time("Move.arrays"));
        row("move: speed against the best peer", bestPeer / time("Move.terrarium"));
        for (String job : List.of("heavy", "pair")) {
            double ours = time("Threads." + job + ".terrariumOne") / time("Threads." + job + ".terrariumTwo");
            double byHand = time("Threads." + job + ".arraysOne") / time("Threads." + job + ".arraysTwo");
            row("threads, " + job + ": speed-up", ours);
            row("threads, " + job + ": share of the hand-written speed-up", ours / byHand);
        }
        for (String display : List.of("headless", "terminal", "window")) {
            String frame = "Frame." + display;
            row(
                    "frame, " + display + ": time a shape at 10,000 against 600",
                    time(frame + 10_000) / 10_000 / (time(frame + 600) / 600));
            row(
                    "frame, " + display + ": time a shape at 100,000 against 10,000",
                    time(frame + 100_000) / 10 / time(frame + 10_000));
        }
        for (String job : List.of("save", "load")) {
            row(
                    job + ": time an entity at 1,000,000 against 100,000",
                    time("Save." + job + 1_000_000) / 10 / time("Save." + job + 100_000));
        }
        row("overlaps: speed against dyn4j", time("Overlaps.step.dyn4j") / time("Overlaps.step.terrarium"));
        row(
                "overlaps: time at 100,000 against 10,000",
                time("Overlaps.step.tenfold") / time("Overlaps.step.terrarium"));
        row("overlaps: time with one huge wall", time("Overlaps.step.withWall") / time("Overlaps.step.terrarium"));
        row(
                "turn: time at 100,000 actors against 100 (the logarithm grows 2.5x)",
                time("Turn.turn100000") / time("Turn.turn100"));
        row("save: time against a plain write", time("Save.save1000000") / time("Save.plainWrite1000000"));
        row("load: time against a plain read", time("Save.load1000000") / time("Save.plainRead1000000"));
        row(
                "snapshot, fresh: time against a plain copy",
                time("Snapshot.terrariumFresh") / time("Snapshot.arraysFresh"));
        row(
                "snapshot, reused: time against a plain copy",
                time("Snapshot.terrariumReused") / time("Snapshot.arraysReused"));
    }

    /** NaN for a benchmark that was not run, which leaves out the rows that need it. */
    private double time(String benchmark) {
        return times.getOrDefault(benchmark, Double.NaN);
    }

    private static void row(String label, double ratio) {
        if (!Double.isNaN(ratio)) {
            System.out.printf(Locale.ROOT, "%-60s %6.2fx%n", label, ratio);
        }
    }
}
