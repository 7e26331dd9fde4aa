package dev.terrarium.benchmarks.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table of text. */
final class Markdown {
    private final StringBuilder text = new StringBuilder();

    Markdown(Stream<String> headings) {
        List<String> columns = headings.toList();
        row(columns.stream());
        text.append("|---".repeat(columns.size())).append("|\n");
    }

    void row(Stream<String> cells) {
        text.append(cells.collect(Collectors.joining(" | ", "| ", " |\n")));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
