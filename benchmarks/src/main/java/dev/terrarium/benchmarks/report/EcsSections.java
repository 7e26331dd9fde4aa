package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.ecs.Contender;
import java.util.List;
import java.util.stream.Stream;

/** The page's tables of the ECS against its peers. */
final class EcsSections {
    private EcsSections() {}

    static String speeds(EcsTable headline, List<EcsTable> others) {
        List<EcsTable> tables =
                Stream.concat(Stream.of(headline), others.stream()).toList();
        Markdown table = new Markdown(Stream.concat(
                Stream.of("Job", "Aim"),
                tables.stream().map(each -> Sample.figure(each.count) + ", JDK " + each.jdk.version())));
        for (EcsTable.Row row : EcsTable.ROWS) {
            String aim = row.target() == 0
                    ? ""
                    : Double.toString(row.target()).replace(".0", "") + "×"
                            + (headline.speed(row) < row.target() ? ", **missed**" : "");
            table.row(Stream.concat(
                    Stream.of(row.label(), aim), tables.stream().map(each -> Sample.ratio(each.speed(row)))));
        }
        return "## Speed against the best JVM peer\n\n![The first column of figures below, as bars](performance.svg)\n\nThe aims are for the first column of figures. Below 1× the peer is faster.\n\n"
                + table;
    }

    static String times(EcsTable headline) {
        List<String> peers =
                Stream.concat(Contender.PEERS.stream(), Stream.of("EnTT")).toList();
        Markdown table =
                new Markdown(Stream.of(Stream.of("Job", "Terrarium"), peers.stream(), Stream.of("Speed against EnTT"))
                        .flatMap(cells -> cells));
        for (EcsTable.Row row : EcsTable.ROWS) {
            table.row(Stream.of(
                            Stream.of(
                                    row.label(),
                                    headline.of(row.job(), row.contender()).toString()),
                            peers.stream()
                                    .map(peer -> headline.of(row.job(), peer).toString()),
                            Stream.of(Sample.ratio(headline.speed(row, "EnTT"))))
                    .flatMap(cells -> cells));
        }
        return "## Nanoseconds an entity\n\nAt 100,000 entities, on JDK " + headline.jdk.version()
                + ". Moving hand-written arrays takes " + headline.of("move", "arrays") + ", so ours takes "
                + Sample.ratio(1 / headline.speed(EcsTable.ROWS.get(0), "arrays")) + " their time.\n\n" + table;
    }
}
