package dev.terrarium.benchmarks.report;

import java.util.List;
import java.util.stream.Stream;

/** The tables that the scenes and the ECS jobs both have. */
final class Tables {
    /** The first heading of a table whose rows go into the chart. */
    static final String CHARTED = "Speed against the best JVM peer";

    private Tables() {}

    static Markdown speeds(List<Row> rows, List<Rounds> columns) {
        Markdown table = new Markdown(
                Stream.concat(Stream.of(CHARTED, "Aim"), columns.stream().map(column -> column.title)));
        for (Row row : rows) {
            table.row(Stream.concat(
                    Stream.of(row.label(), row.aim().words()),
                    columns.stream()
                            .map(column -> column.speed(row))
                            .map(speed -> speed.ratios() + row.aim().verdict(speed))));
        }
        return table;
    }

    /** Each contender's time, in units of so many nanoseconds. */
    static Markdown times(String heading, double unit, List<Row> rows, Rounds rounds, List<String> others) {
        Markdown table =
                new Markdown(Stream.concat(Stream.of(heading + ", " + rounds.title, "Terrarium"), others.stream()));
        for (Row row : rows) {
            table.row(Stream.concat(
                    Stream.of(row.label()),
                    Stream.concat(Stream.of(row.contender()), others.stream())
                            .map(contender ->
                                    rounds.nanos(row.job(), contender).per(unit).toString())));
        }
        return table;
    }
}
