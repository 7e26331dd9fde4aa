package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.ecs.Contender;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The C++ peer, if the folder of its headers is given in {@code ENTT_INCLUDE}. */
record Entt(Path program) {
    static final List<String> JOBS = List.of("move", "frame", "spawn", "toggle", "lookup");

    static Optional<Entt> build() {
        return Optional.ofNullable(System.getenv("ENTT_INCLUDE")).map(headers -> {
            Path program = Path.of("benchmarks/target/entt_jobs");
            Jdk.output(List.of(
                    "g++",
                    "-std=c++20",
                    "-O3",
                    "-march=native",
                    "-DNDEBUG",
                    "-I",
                    headers,
                    "-o",
                    program.toString(),
                    "benchmarks/src/main/cpp/entt_jobs.cpp"));
            Entt entt = new Entt(program);
            JOBS.forEach(entt::requireSameWork);
            return entt;
        });
    }

    private List<Double> run(String job, int count) {
        return Stream.of(Jdk.output(List.of(program.toString(), job, Integer.toString(count)))
                        .split(" ", -1))
                .map(Double::valueOf)
                .toList();
    }

    // Fused multiplication and addition rounds a little differently.
    private void requireSameWork(String job) {
        double theirs = run(job, 1500).get(0);
        double ours = Contender.prepare("plain", job, 1500).trial();
        if (Math.abs(theirs - ours) > 1) {
            throw new IllegalStateException(
                    "EnTT's " + job + " ends in the state " + theirs + ", and ours in " + ours + ".");
        }
    }

    Sample time(String job, int count) {
        return new Sample(run(job, count).stream().skip(1).toList());
    }
}
