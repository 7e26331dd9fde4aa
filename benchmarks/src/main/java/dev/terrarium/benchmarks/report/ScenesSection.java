package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.ecs.Contender;
import dev.terrarium.benchmarks.scenes.Scenes;
import dev.terrarium.benchmarks.scenes.shots.Shots;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures the whole games, rollback and the large system. */
final class ScenesSection {
    private static final Aim NO_GARBAGE = new Aim("none (under 1)", bytes -> bytes < 1);

    /** What was measured on one JDK. */
    private record Column(Jdk jdk, Rounds scenes, List<Forks.Rollback> rollbacks, List<Cost> largeSystem) {}

    private final List<Column> columns;
    private final Markdown limits;

    private ScenesSection(List<Jdk> jdks) {
        columns = jdks.stream()
                .map(jdk -> new Column(
                        jdk,
                        new Rounds("JDK " + jdk.version(), (job, contender) -> Forks.scene(jdk, job, contender)),
                        new ArrayList<>(),
                        new ArrayList<>()))
                .toList();
        limits = new Markdown(Stream.concat(
                Stream.of("Against the limit", "Aim"), columns.stream().map(column -> column.scenes.title)));
    }

    static String measure(List<Jdk> jdks, int rounds) {
        return new ScenesSection(jdks).measure(rounds);
    }

    private String measure(int rounds) {
        List<Rounds> scenes = columns.stream().map(Column::scenes).toList();
        Rounds.run(scenes, Scenes.NAMES, Contender.PEERS, rounds, Row::arrays);
        for (int round = 0; round < rounds; round++) {
            for (Column column : columns) {
                column.rollbacks.add(Forks.rollback(column.jdk));
                column.largeSystem.add(Forks.largeSystem(column.jdk, "records"));
            }
        }
        shots("plain", "shots", new Aim("256 at most", bytes -> bytes <= 256));
        shots("bundle", "shots as bundles", NO_GARBAGE);
        rollback(
                "rollback: time that the restore and 8 snapshots add, against 9 copies of the lanes",
                Aim.atMost(1.5),
                Forks.Rollback::addedAgainstCopies);
        rollback("rollback: time inside those 9 calls, against the same", Aim.NONE, Forks.Rollback::callsAgainstCopies);
        rollback("`hash()`: time against one copy of the lanes", Aim.atMost(3), Forks.Rollback::hashAgainstOneCopy);
        row(
                "a system too large to inline: bytes of garbage an entity",
                NO_GARBAGE,
                Sample::range,
                column -> Sample.of(column.largeSystem, Cost::bytes));
        row(
                "a system too large to inline: nanoseconds an entity",
                Aim.NONE,
                Sample::range,
                column -> Sample.of(column.largeSystem, Cost::nanos));

        List<String> others = Stream.concat(Contender.PEERS.stream(), Row.arrays("shots").stream())
                .toList();
        return Tables.speeds(Row.SCENES, scenes) + "\n" + limits
                + scenes.stream()
                        .map(each -> "\n" + Tables.times("Microseconds a tick", 1000, Row.SCENES, each, others))
                        .collect(Collectors.joining());
    }

    private void shots(String contender, String label, Aim garbage) {
        for (String arrays : Row.arrays("shots")) {
            row(
                    label + ": time against " + arrays + " arrays",
                    Aim.atMost(1.5),
                    Sample::ratios,
                    column -> column.scenes.ratio("shots", contender, arrays));
        }
        double fired = (double) Scenes.count("shots") / Shots.LIFETIME;
        row(
                label + ": bytes of garbage a shot fired",
                garbage,
                Sample::range,
                column -> column.scenes.bytes("shots", contender).per(fired));
    }

    private void rollback(String label, Aim aim, ToDoubleFunction<Forks.Rollback> ratio) {
        row(label, aim, Sample::ratios, column -> Sample.of(column.rollbacks, ratio));
    }

    private void row(String label, Aim aim, Function<Sample, String> format, Function<Column, Sample> figures) {
        limits.row(Stream.concat(
                Stream.of(label, aim.words()),
                columns.stream().map(figures).map(sample -> format.apply(sample) + aim.verdict(sample))));
    }
}
