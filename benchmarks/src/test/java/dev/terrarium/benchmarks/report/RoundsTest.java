package dev.terrarium.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.benchmarks.ecs.Contender;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RoundsTest {
    private static final Row UNITS = new Row("units", "units", "plain", Aim.atLeast(2));

    /** Each contender takes these times in turn, and a fork beyond them throws. */
    private static Rounds taking(Map<String, List<Integer>> nanos) {
        Map<String, Deque<Integer>> left = new HashMap<>();
        nanos.forEach((contender, times) -> left.put(contender, new ArrayDeque<>(times)));
        return new Rounds(
                "JDK", (job, contender) -> new Cost(left.get(contender).remove(), 0));
    }

    private static void run(int rounds, Rounds... columns) {
        Rounds.run(List.of(columns), List.of("units"), Contender.PEERS, rounds, Row::arrays);
    }

    @Test
    void aRatioIsTakenWithinEachRound() {
        Rounds rounds = taking(Map.of(
                "plain",
                List.of(10, 40, 20),
                "Artemis",
                List.of(30, 40, 30),
                "Dominion",
                List.of(90),
                "Ashley",
                List.of(95),
                "Fleks",
                List.of(80)));
        run(3, rounds);

        assertThat(Tables.speeds(List.of(UNITS), List.of(rounds)).toString())
                .contains("| units | 2× | 1.50× (1.00 to 3.00), **missed** |");
    }

    @Test
    void aCloseSecondRunsAgainAndCountsWhenItWins() {
        Rounds rounds = taking(Map.of(
                "plain",
                List.of(10, 10),
                "Artemis",
                List.of(30, 30),
                "Dominion",
                List.of(90),
                "Ashley",
                List.of(95),
                "Fleks",
                List.of(32, 20)));
        run(2, rounds);

        assertThat(rounds.speed(UNITS).values()).containsExactly(3.0, 2.0);
    }

    @Test
    void anotherJdkTriesTheTwoFastestPeersOfTheFirst() {
        Rounds first = taking(Map.of(
                "plain",
                List.of(10),
                "Artemis",
                List.of(30),
                "Dominion",
                List.of(60),
                "Ashley",
                List.of(95),
                "Fleks",
                List.of(80)));
        Rounds second = taking(Map.of("plain", List.of(10), "Artemis", List.of(50), "Dominion", List.of(40)));
        run(1, first, second);

        assertThat(Tables.speeds(List.of(UNITS), List.of(first, second)).toString())
                .contains("| units | 2× | 3.00× | 4.00× |");
    }
}
