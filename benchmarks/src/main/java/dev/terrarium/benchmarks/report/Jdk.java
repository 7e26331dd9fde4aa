package dev.terrarium.benchmarks.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** A JDK to measure on. Every measurement is in a process of its own. */
record Jdk(Path home) {
    String version() {
        return probe("version");
    }

    private String java() {
        return home.resolve("bin/java").toString();
    }

    /** One fork of a benchmark, with its own settings. {@code parameters} are names and values in turn. */
    RunResult fork(String benchmark, UnaryOperator<ChainedOptionsBuilder> settings, String... parameters) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("\\." + benchmark + "$")
                .jvm(java())
                .forks(1)
                .timeUnit(TimeUnit.NANOSECONDS)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
        for (int i = 0; i < parameters.length; i += 2) {
            options.param(parameters[i], parameters[i + 1]);
        }
        try {
            return new Runner(settings.apply(options).build()).runSingle();
        } catch (RunnerException failure) {
            throw new IllegalStateException(benchmark + " " + List.of(parameters) + " failed.", failure);
        }
    }

    /** The nanoseconds of an operation, in each iteration of a short fork. */
    Sample time(String benchmark, String... parameters) {
        RunResult result = fork(
                benchmark,
                options -> options.warmupIterations(3)
                        .warmupTime(TimeValue.milliseconds(250))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.milliseconds(200)),
                parameters);
        return iterations(result, IterationResult::getPrimaryResult);
    }

    /** The time and the garbage of an operation, after a warm-up of so many seconds. */
    Cost cost(String benchmark, int warmupSeconds, String... parameters) {
        RunResult result =
                fork(benchmark, options -> warmed(options, warmupSeconds).addProfiler(GCProfiler.class), parameters);
        Sample bytes = iterations(
                result,
                iteration -> requireNonNull(iteration.getSecondaryResults().get("gc.alloc.rate.norm")));
        return new Cost(iterations(result, IterationResult::getPrimaryResult).median(), bytes.median());
    }

    static ChainedOptionsBuilder warmed(ChainedOptionsBuilder options, int seconds) {
        return options.warmupIterations(seconds)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(3)
                .measurementTime(TimeValue.milliseconds(200));
    }

    static double counter(RunResult result, String name) {
        return requireNonNull(result.getSecondaryResults().get(name)).getScore();
    }

    private static Sample iterations(RunResult result, Function<IterationResult, Result<?>> figure) {
        return new Sample(result.getAggregatedResult().getIterationResults().stream()
                .map(iteration -> figure.apply(iteration).getScore())
                .toList());
    }

    String probe(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                java(),
                "-Xmx3g",
                "-XX:+UseSerialGC",
                "-XX:MarkSweepDeadRatio=0",
                "-Ddominion.show-banner=false",
                "-cp",
                System.getProperty("java.class.path"),
                Probes.class.getName()));
        command.addAll(List.of(arguments));
        return output(command);
    }

    static String output(List<String> command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(command + " failed.");
            }
            return printed;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
