package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.ecs.Contender;
import dev.terrarium.benchmarks.scenes.Scenes;
import dev.terrarium.benchmarks.scenes.shots.Shots;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints one fork of some jobs by some contenders, for tuning. */
final class QuickRound {
    static final List<String> JOBS = Stream.of(Scenes.NAMES, List.of("rollback", "large"), Contender.JOBS)
            .flatMap(List::stream)
            .toList();
    static final List<String> CONTENDERS =
            JOBS.stream().flatMap(QuickRound::able).distinct().toList();

    private QuickRound() {}

    /** With no contender named, Terrarium's own run. A contender sits out the jobs that are not for it. */
    static void print(Jdk jdk, List<String> jobs, List<String> named) {
        for (String job : jobs) {
            switch (job) {
                case "rollback" -> System.out.println(rollback(Forks.rollback(jdk)));
                case "large" -> System.out.println(line(job, "plain", Forks.largeSystem(jdk, "records"), "an entity"));
                default ->
                    (named.isEmpty() ? Row.ours(job).stream() : able(job).filter(named::contains))
                            .forEach(contender -> System.out.println(measure(jdk, job, contender)));
            }
        }
    }

    private static Stream<String> able(String job) {
        return Stream.of(Row.ours(job), Row.arrays(job), Contender.PEERS).flatMap(List::stream);
    }

    private static String measure(Jdk jdk, String job, String contender) {
        if (!Scenes.NAMES.contains(job)) {
            return line(job, contender, Forks.ecs(jdk, job, contender, EcsSections.COUNT), "an entity");
        }
        Cost tick = Forks.scene(jdk, job, contender);
        return line(job, contender, tick, "a tick")
                + (job.equals("shots")
                        ? " (" + Sample.figure(tick.bytes() * Shots.LIFETIME / Scenes.count(job))
                                + " bytes a shot fired)"
                        : "");
    }

    private static String line(String job, String contender, Cost cost, String unit) {
        return String.format(
                Locale.ROOT,
                "%-10s %-12s %12s ns%s %s",
                job,
                contender,
                Sample.figure(cost.nanos()),
                Double.isNaN(cost.bytes()) ? "" : " and " + Sample.figure(cost.bytes()) + " bytes",
                unit);
    }

    private static String rollback(Forks.Rollback frame) {
        return "rollback   8 ticks " + Sample.figure(frame.ticks()) + " ns, 9 copies " + Sample.figure(frame.copies())
                + " ns; against the copies: added " + Sample.ratio(frame.addedAgainstCopies()) + ", inside the calls "
                + Sample.ratio(frame.callsAgainstCopies()) + "; hash against one copy "
                + Sample.ratio(frame.hashAgainstOneCopy());
    }
}
