package dev.terrarium.benchmarks.report;

import java.util.List;
import java.util.stream.Stream;

/** One way for Terrarium to do a job, and the speed that it aims for against the best JVM peer. */
record Row(String label, String job, String contender, Aim aim) {
    static final List<Row> SCENES = List.of(
            new Row("100,000 shots", "shots", "plain", Aim.NONE),
            new Row("100,000 shots, spawned as bundles", "shots", "bundle", Aim.NONE),
            new Row("fifty small systems", "fifty", "plain", new Aim("over 1×", speed -> speed > 1)),
            new Row("20,000 units", "units", "plain", Aim.atLeast(2)));

    static final List<Row> ECS = List.of(
            new Row("move", "move", "plain", Aim.atLeast(14)),
            new Row("move, over 26 tables", "move26", "plain", Aim.atLeast(10)),
            new Row("move, over 1,000 tables", "move1000", "plain", Aim.atLeast(3)),
            new Row("a frame of seven systems", "frame", "plain", Aim.atLeast(4)),
            new Row("spawn, despawn: World", "spawn", "plain", Aim.atLeast(2)),
            new Row("spawn, despawn: Spawner", "spawn", "cached", Aim.atLeast(5)),
            new Row("spawn, despawn: in batches", "spawnBatch", "plain", Aim.atLeast(10)),
            new Row("add, remove, sparse: World", "toggle", "plainSparse", Aim.atLeast(2)),
            new Row("add, remove, sparse: Mapper", "toggle", "cachedSparse", Aim.atLeast(2)),
            new Row("add, remove, table: World", "toggle", "plain", Aim.atLeast(0.6)),
            new Row("add, remove, table: Mapper", "toggle", "cached", Aim.atLeast(0.6)),
            new Row("add, remove: whole query", "toggleAll", "plain", Aim.atLeast(10)),
            new Row("random read: World", "lookup", "plain", Aim.atLeast(0.4)),
            new Row("random read: Lookup", "lookup", "cached", Aim.atLeast(0.8)));

    /** Terrarium's ways of doing the job. */
    static List<String> ours(String job) {
        return Stream.concat(SCENES.stream(), ECS.stream())
                .filter(row -> row.job.equals(job))
                .map(Row::contender)
                .toList();
    }

    /** The hand-written arrays that do the job, if any do. */
    static List<String> arrays(String job) {
        return switch (job) {
            case "shots" -> List.of("flat", "grouped");
            case "move" -> List.of("arrays");
            default -> List.of();
        };
    }
}
