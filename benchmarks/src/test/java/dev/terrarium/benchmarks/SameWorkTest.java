package dev.terrarium.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A ratio means something only if both sides did the same work. */
class SameWorkTest {
    static Stream<Movers> contenders() {
        return Stream.of(
                new TerrariumMovers(),
                new ArrayMovers(),
                new ArtemisMovers(),
                new DominionMovers(),
                new AshleyMovers());
    }

    @ParameterizedTest
    @MethodSource("contenders")
    void everyContenderMovesEveryEntity(Movers movers) {
        movers.move();
        movers.move();

        IntStream wrong = IntStream.range(0, Movers.COUNT)
                .filter(i -> movers.x(i)
                                != Movers.startX(i) + Movers.speedX(i) * Movers.DT + Movers.speedX(i) * Movers.DT
                        || movers.y(i)
                                != Movers.startY(i) + Movers.speedY(i) * Movers.DT + Movers.speedY(i) * Movers.DT);
        assertThat(wrong).isEmpty();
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
                .isEqualTo(Movers.COUNT);
    }

    @Test
    void bothKindsOfSnapshotHoldTheWholeWorld() {
        SnapshotBenchmark benchmark = new SnapshotBenchmark();
        long hash = new TerrariumMovers().world.hash();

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
