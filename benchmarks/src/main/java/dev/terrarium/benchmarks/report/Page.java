package dev.terrarium.benchmarks.report;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text of the page of figures, in which each section lies between markers of its own. */
record Page(String text) {
    /** This page with other figures in one section. */
    Page with(String section, String figures) {
        String begin = "<!-- benchmarks/run " + section + " writes from here -->\n";
        int from = text.indexOf(begin);
        int to = text.indexOf("<!-- to here: " + section + " -->", from);
        if (from < 0 || to < 0) {
            throw new IllegalArgumentException(
                    "The page lacks a marker of the section " + section + ". Restore it from Git.");
        }
        return new Page(text.substring(0, from + begin.length()) + figures + text.substring(to));
    }

    /** The cells of each table whose first heading is this, headings first. */
    List<List<List<String>>> tables(String heading) {
        return Pattern.compile("(?m)^\\| " + Pattern.quote(heading) + " \\|.*\n(\\|.*\n)+")
                .matcher(text)
                .results()
                .map(table -> table.group()
                        .lines()
                        .filter(line -> !line.startsWith("|-"))
                        .map(Page::cells)
                        .toList())
                .toList();
    }

    private static List<String> cells(String line) {
        return Stream.of(line.substring(1, line.length() - 1).split("\\|", -1))
                .map(String::strip)
                .toList();
    }
}
