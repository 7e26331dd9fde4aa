package dev.terrarium.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.benchmarks.ecs.Contender;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A ratio means something only if both sides did the same work. */
class SameWorkTest {
    static List<String> jobs() {
        return Contender.JOBS;
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void everyContenderReachesTheSameState(String job) {
        double expected = Contender.prepare("plain", job, 1500).trial();
        List<String> others = new ArrayList<>(Contender.PEERS);
        others.addAll(job.equals("move") ? List.of("arrays") : List.of("cached", "plainSparse", "cachedSparse"));

        assertThat(expected).isGreaterThan(1500);
        assertThat(others)
                .allSatisfy(
                        other -> assertThat(Contender.prepare(other, job, 1500).trial())
                                .as(other)
                                .isCloseTo(expected, Offset.offset(0.001)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bothTerminalsShowTheSameCells(boolean repaint) throws IOException {
        TerminalBenchmark benchmark = new TerminalBenchmark();
        benchmark.repaint = repaint;
        benchmark.open();
        for (int frame = 0; frame < 5; frame++) {
            assertThat(List.of(benchmark.terrarium(), benchmark.lanterna())).allMatch(bytes -> bytes > 1000);
        }

        assertThat(benchmark.ourCells()).isEqualTo(benchmark.theirCells());
    }

    @Test
    void handWrittenThreadsComputeWhatTheSystemsDo() throws Exception {
        ThreadsBenchmark benchmark = new ThreadsBenchmark();
        benchmark.heavy(new ThreadsBenchmark.Nanos());
        benchmark.stopHelper();
        assertSameValues(benchmark);

        benchmark = new ThreadsBenchmark();
        benchmark.pair(new ThreadsBenchmark.Nanos());
        benchmark.stopHelper();
        assertSameValues(benchmark);
    }

    private static void assertSameValues(ThreadsBenchmark benchmark) {
        benchmark
                .world
                .query(Churn.Heat.class)
                .forEachChunk(chunk -> assertThat(chunk.lane(Churn.Heat.class, "value", float[].class))
                        .startsWith(benchmark.heat));
        benchmark
                .world
                .query(Churn.Charge.class)
                .forEachChunk(chunk -> assertThat(chunk.lane(Churn.Charge.class, "value", float[].class))
                        .startsWith(benchmark.charge));
        assertThat(benchmark.world.query(Churn.Heat.class, Churn.Charge.class).count())
                .isEqualTo(ThreadsBenchmark.COUNT);
    }

    @Test
    void bothKindsOfSnapshotHoldTheWholeWorld() {
        SnapshotBenchmark benchmark = new SnapshotBenchmark();
        long hash = benchmark.world.hash();

        assertThat(benchmark.terrariumFresh().hash()).isEqualTo(hash);
        assertThat(benchmark.terrariumReused().hash()).isEqualTo(hash);
    }

    @Test
    void bothEnginesFindTheSameOverlaps() {
        Crowd ours = new TerrariumCrowd(1000);
        Crowd theirs = new Dyn4jCrowd(1000);
        for (int step = 0; step < 20; step++) {
            assertThat(ours.step()).isGreaterThan(100).isEqualTo(theirs.step());
        }
    }

    @Test
    void eachCallTakesAsManyTurnsAsItIsCountedFor() {
        TurnBenchmark benchmark = new TurnBenchmark();
        benchmark.count = 100;
        benchmark.spawn();

        assertThat(List.of(benchmark.turn(), benchmark.turn())).containsExactly(10_000, 20_000);
    }
}
