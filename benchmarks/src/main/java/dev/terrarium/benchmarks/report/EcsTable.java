package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.ecs.Contender;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The nanoseconds an entity that each job takes each contender, on one JDK and at one size. */
final class EcsTable {
    /** One way for Terrarium to do a job, and the speed that it aims for against the best JVM peer; 0 for no aim. */
    record Row(String label, String job, String contender, double target) {}

    static final List<Row> ROWS = List.of(
            new Row("move", "move", "plain", 14),
            new Row("move, over 26 tables", "move26", "plain", 10),
            new Row("move, over 1,000 tables", "move1000", "plain", 3),
            new Row("a frame of seven systems", "frame", "plain", 4),
            new Row("spawn, despawn: World", "spawn", "plain", 5),
            new Row("spawn, despawn: Spawner", "spawn", "cached", 5),
            new Row("spawn, despawn: in batches", "spawnBatch", "plain", 10),
            new Row("add, remove, sparse: World", "toggle", "plainSparse", 2),
            new Row("add, remove, sparse: Mapper", "toggle", "cachedSparse", 2),
            new Row("add, remove, table: World", "toggle", "plain", 0.6),
            new Row("add, remove, table: Mapper", "toggle", "cached", 0.6),
            new Row("add, remove: whole query", "toggleAll", "plain", 10),
            new Row("random read: World", "lookup", "plain", 0),
            new Row("random read: Lookup", "lookup", "cached", 1));

    final Jdk jdk;
    final int count;
    private final Map<String, Sample> samples = new HashMap<>();

    EcsTable(Jdk jdk, int count) {
        this.jdk = jdk;
        this.count = count;
    }

    /** One fork of each of our rows and of these peers, back to back, so that a noisy minute hits them alike. */
    void measure(String job, List<String> peers, Optional<Entt> entt) {
        Stream.concat(ROWS.stream().filter(row -> row.job.equals(job)).map(Row::contender), peers.stream())
                .forEach(contender -> add(
                        job,
                        contender,
                        jdk.time(
                                "EcsBenchmark.run",
                                "job",
                                job,
                                "contender",
                                contender,
                                "count",
                                Integer.toString(count))));
        entt.filter(any -> Entt.JOBS.contains(job)).ifPresent(program -> add(job, "EnTT", program.time(job, count)));
    }

    private void add(String job, String contender, Sample sample) {
        samples.merge(job + " " + contender, sample.per(count), Sample::plus);
        System.err.println(job + " " + count + " " + contender + ": " + sample.per(count));
    }

    Sample of(String job, String contender) {
        return samples.getOrDefault(job + " " + contender, Sample.NONE);
    }

    /** The fastest first, and those that were not measured last. */
    List<String> peersBySpeed(String job) {
        return Contender.PEERS.stream()
                .sorted(Comparator.comparingDouble(peer -> of(job, peer).median()))
                .toList();
    }

    double speed(Row row, String against) {
        return of(row.job, against).median() / of(row.job, row.contender).median();
    }

    double speed(Row row) {
        return speed(row, peersBySpeed(row.job).get(0));
    }
}
