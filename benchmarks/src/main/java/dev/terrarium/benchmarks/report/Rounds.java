package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.ecs.Contender;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * What jobs cost their contenders on one JDK. A round is one fork of each contender, back to back, so that a noisy minute hits
 * them alike. A ratio is taken within a round, and never between two.
 */
final class Rounds {
    /** A peer within this factor of the fastest may be the fastest next time. */
    private static final double CLOSE = 1.15;

    /** What heads its column. */
    final String title;

    private final BiFunction<String, String, Cost> fork;
    private final Map<String, List<Map<String, Cost>>> byJob = new HashMap<>();

    /** {@code fork} measures a job and a contender. */
    Rounds(String title, BiFunction<String, String, Cost> fork) {
        this.title = title;
        this.fork = fork;
    }

    /**
     * Runs the rounds of several columns. The first round of the first has all these peers, and that of the others has its
     * two fastest. Later rounds keep the fastest, and the next if it is close. The rounds of a job lie minutes apart, so that
     * its range shows the machine's moods.
     */
    static void run(
            List<Rounds> columns,
            List<String> jobs,
            List<String> peers,
            int rounds,
            Function<String, List<String>> others) {
        Rounds first = columns.get(0);
        for (int round = 0; round < rounds; round++) {
            for (String job : jobs) {
                for (Rounds column : columns) {
                    List<String> rivals =
                            round > 0 ? column.rivals(job) : column.equals(first) ? peers : first.twoFastest(job);
                    column.round(
                            job,
                            Stream.of(others.apply(job), Row.ours(job), rivals)
                                    .flatMap(List::stream)
                                    .toList());
                }
            }
        }
    }

    private void round(String job, List<String> contenders) {
        Map<String, Cost> costs = new HashMap<>();
        for (String contender : contenders) {
            Cost cost = fork.apply(job, contender);
            costs.put(contender, cost);
            System.err.println(title + ", " + job + ", " + contender + ": " + Sample.figure(cost.nanos()) + " ns");
        }
        byJob.computeIfAbsent(job, key -> new ArrayList<>()).add(costs);
    }

    private List<String> twoFastest(String job) {
        return Contender.PEERS.stream()
                .filter(peer -> !nanos(job, peer).values().isEmpty())
                .sorted(Comparator.comparingDouble(peer -> nanos(job, peer).median()))
                .limit(2)
                .toList();
    }

    private List<String> rivals(String job) {
        List<String> two = twoFastest(job);
        double best = nanos(job, two.get(0)).median();
        return two.stream()
                .filter(peer -> nanos(job, peer).median() <= CLOSE * best)
                .toList();
    }

    Sample nanos(String job, String contender) {
        return each(job, round -> nanos(round, contender));
    }

    Sample bytes(String job, String contender) {
        return each(job, round -> cost(round, contender).bytes());
    }

    /** The time of one contender over that of another. */
    Sample ratio(String job, String dividend, String divisor) {
        return each(job, round -> nanos(round, dividend) / nanos(round, divisor));
    }

    /** Against whichever peer was fastest in each round. */
    Sample speed(Row row) {
        return each(
                row.job(),
                round -> Contender.PEERS.stream()
                                .filter(round::containsKey)
                                .mapToDouble(peer -> nanos(round, peer))
                                .min()
                                .orElse(Double.NaN)
                        / nanos(round, row.contender()));
    }

    private Sample each(String job, ToDoubleFunction<Map<String, Cost>> figure) {
        return new Sample(byJob.getOrDefault(job, List.of()).stream()
                .mapToDouble(figure)
                .filter(value -> !Double.isNaN(value))
                .boxed()
                .toList());
    }

    private static double nanos(Map<String, Cost> round, String contender) {
        return cost(round, contender).nanos();
    }

    private static Cost cost(Map<String, Cost> round, String contender) {
        return round.getOrDefault(contender, new Cost(Double.NaN, Double.NaN));
    }
}
