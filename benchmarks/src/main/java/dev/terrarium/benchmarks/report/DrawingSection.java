package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.drawing.SpritesBenchmark;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drawing, against Artemis with libGDX. A round is one fork of each contender, back to back. */
final class DrawingSection {
    private static final int WARMUP_SECONDS = 3;

    private DrawingSection() {}

    static String measure(List<Jdk> jdks, int rounds) {
        List<List<Map<String, Cost>>> sprites = jdks.stream()
                .map(jdk -> run(jdk, "SpritesBenchmark.run", rounds, "fresh", "worn", "libgdx"))
                .toList();
        List<List<Map<String, Cost>>> frames = jdks.stream()
                .map(jdk -> run(jdk, "FullFrameBenchmark.run", rounds, "gpu", "software", "libgdx"))
                .toList();
        Markdown table = new Markdown(
                Stream.concat(Stream.of("Drawing", "Aim"), jdks.stream().map(jdk -> "JDK " + jdk.version())));
        againstLibGdx(table, "100,000 rotated sprites: CPU time against libGDX", Aim.atMost(0.5), sprites, "fresh");
        againstLibGdx(table, "the same, when they need sorting", Aim.NONE, sprites, "worn");
        figures(
                table,
                "nanoseconds a sprite: ours, ours sorted, and libGDX's",
                sprites,
                cost -> cost.nanos() / SpritesBenchmark.COUNT,
                "fresh",
                "worn",
                "libgdx");
        figures(table, "bytes of garbage in the whole frame", sprites, Cost::bytes, "fresh", "worn", "libgdx");
        againstLibGdx(
                table, "a 1080p frame of tiles and 1,000 sprites: time against libGDX", Aim.atMost(1), frames, "gpu");
        figures(
                table,
                "milliseconds: the GPU window, the software window, and libGDX",
                frames,
                cost -> cost.nanos() / 1e6,
                "gpu",
                "software",
                "libgdx");
        return table + "\nDraw calls for the 100,000 sprites: " + SpritesBenchmark.drawCalls() + ".\n";
    }

    private static List<Map<String, Cost>> run(Jdk jdk, String benchmark, int rounds, String... contenders) {
        return Stream.generate(() -> Stream.of(contenders)
                        .collect(Collectors.toMap(
                                each -> each, each -> jdk.cost(benchmark, WARMUP_SECONDS, "contender", each))))
                .limit(rounds)
                .toList();
    }

    private static void againstLibGdx(
            Markdown table, String label, Aim aim, List<List<Map<String, Cost>>> columns, String ours) {
        table.row(Stream.concat(
                Stream.of(label, aim.words()),
                columns.stream()
                        .map(rounds -> Sample.of(
                                rounds,
                                round -> costOf(round, ours).nanos()
                                        / costOf(round, "libgdx").nanos()))
                        .map(ratio -> ratio.ratios() + aim.verdict(ratio))));
    }

    private static void figures(
            Markdown table,
            String label,
            List<List<Map<String, Cost>>> columns,
            ToDoubleFunction<Cost> figure,
            String... contenders) {
        table.row(Stream.concat(
                Stream.of(label, ""),
                columns.stream()
                        .map(rounds -> Stream.of(contenders)
                                .map(each -> Sample.figure(
                                        Sample.of(rounds, round -> figure.applyAsDouble(costOf(round, each)))
                                                .median()))
                                .collect(Collectors.joining("; ")))));
    }

    private static Cost costOf(Map<String, Cost> round, String contender) {
        return Objects.requireNonNull(round.get(contender));
    }
}
