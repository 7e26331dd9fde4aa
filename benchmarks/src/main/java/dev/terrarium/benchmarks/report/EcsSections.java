package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.ecs.Contender;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures the single jobs of the ECS against its peers. */
final class EcsSections {
    static final int COUNT = 100_000;
    private static final String ENTT = "EnTT";

    private EcsSections() {}

    static String headline(List<Jdk> jdks, int rounds) {
        Optional<Entt> entt = Entt.build();
        List<Rounds> columns = jdks.stream()
                .map(jdk -> new Rounds(
                        "JDK " + jdk.version(),
                        (job, contender) -> contender.equals(ENTT)
                                ? new Cost(entt.orElseThrow().time(job, COUNT).median() / COUNT, Double.NaN)
                                : Forks.ecs(jdk, job, contender, COUNT)))
                .toList();
        Rounds.run(
                columns,
                Contender.JOBS,
                Contender.PEERS,
                rounds,
                job -> Stream.concat(
                                Row.arrays(job).stream(),
                                Stream.of(ENTT).filter(any -> entt.isPresent() && Entt.JOBS.contains(job)))
                        .toList());

        List<String> others = Stream.concat(
                        Contender.PEERS.stream(), entt.stream().map(any -> ENTT))
                .toList();
        return Tables.speeds(Row.ECS, columns) + "\nMoving takes "
                + columns.stream()
                        .map(column -> column.ratio("move", "plain", "arrays").ratios()
                                + " the time of hand-written arrays on " + column.title)
                        .collect(Collectors.joining(", and "))
                + ".\n\n" + Tables.times("Nanoseconds an entity", 1, Row.ECS, columns.get(0), others)
                + (entt.isPresent() ? "\n" + againstEntt(columns) : "");
    }

    private static Markdown againstEntt(List<Rounds> columns) {
        Markdown table = new Markdown(
                Stream.concat(Stream.of("Speed against EnTT"), columns.stream().map(column -> column.title)));
        Row.ECS.stream()
                .filter(row -> Entt.JOBS.contains(row.job()))
                .forEach(row -> table.row(Stream.concat(
                        Stream.of(row.label()),
                        columns.stream()
                                .map(column -> column.ratio(row.job(), ENTT, row.contender())
                                        .ratios()))));
        return table;
    }

    static String otherSizes(List<Jdk> jdks, int rounds) {
        // Ashley searches its list of all entities for each that it removes, which takes minutes at a million.
        List<String> forMany =
                Contender.PEERS.stream().filter(peer -> !peer.equals("Ashley")).toList();
        List<Rounds> columns = new ArrayList<>(atSize(jdks, 1000, Contender.PEERS, rounds));
        columns.addAll(atSize(jdks, 1_000_000, forMany, rounds));

        Markdown table = new Markdown(Stream.concat(
                Stream.of("Speed against the best JVM peer, by entities"),
                columns.stream().map(column -> column.title)));
        Row.ECS.forEach(row -> table.row(Stream.concat(
                Stream.of(row.label()),
                columns.stream().map(column -> column.speed(row).ratios()))));
        return table.toString();
    }

    private static List<Rounds> atSize(List<Jdk> jdks, int count, List<String> peers, int rounds) {
        List<Rounds> columns = jdks.stream()
                .map(jdk -> new Rounds(
                        Sample.figure(count) + ", JDK " + jdk.version(),
                        (job, contender) -> Forks.ecs(jdk, job, contender, count)))
                .toList();
        Rounds.run(columns, Contender.JOBS, peers, rounds, job -> List.of());
        return columns;
    }
}
