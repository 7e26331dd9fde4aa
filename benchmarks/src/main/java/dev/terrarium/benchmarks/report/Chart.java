package dev.terrarium.benchmarks.report;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A bar for each speed against the best JVM peer, on a logarithmic scale, with a line across its range. It is drawn from the
 * page, so that it holds the sections that were not measured this time too.
 */
final class Chart {
    private static final int LEVEL = 400;
    private static final int PIXELS_PER_TENFOLD = 160;
    private static final int ROW_HEIGHT = 22;
    private static final int FIRST_FIGURES = 2;
    private static final Pattern NUMBER = Pattern.compile("\\d[\\d,.]*");

    private Chart() {}

    static String svg(Page page) {
        StringBuilder marks = new StringBuilder();
        int top = 8;
        for (List<List<String>> table : page.tables(Tables.CHARTED)) {
            marks.append(text(
                    8, top + 13, Tables.CHARTED + ", " + table.get(0).get(FIRST_FIGURES) + ", on a logarithmic scale"));
            top += ROW_HEIGHT;
            int firstBar = top;
            for (List<String> row : table.subList(1, table.size())) {
                marks.append(bar(top, row.get(0), row.get(FIRST_FIGURES)));
                top += ROW_HEIGHT;
            }
            marks.append(line("M" + LEVEL + " " + firstBar + "V" + top));
            top += ROW_HEIGHT / 2;
        }
        String size = "width=\"720\" height=\"" + top + "\"";
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" " + size
                + " font-family=\"sans-serif\" font-size=\"13\">\n<rect " + size + " fill=\"white\"/>\n" + marks
                + "</svg>\n";
    }

    /** The cell holds a median, and then perhaps the ends of a range. */
    private static String bar(int top, String label, String cell) {
        List<Double> speeds = NUMBER.matcher(cell)
                .results()
                .map(number -> Double.valueOf(number.group().replace(",", "")))
                .toList();
        double median = speeds.get(0);
        int end = x(median);
        int left = x(Collections.min(speeds));
        int right = x(Collections.max(speeds));
        return "<rect x=\"" + Math.min(end, LEVEL) + "\" y=\"" + top + "\" width=\"" + Math.abs(end - LEVEL)
                + "\" height=\"16\" fill=\"" + (median >= 1 ? "#2e8b57" : "#d9822b") + "\"/>\n"
                + line("M" + left + " " + (top + 8) + "H" + right) + text(8, top + 13, label)
                + text(Math.max(right, LEVEL) + 6, top + 13, Sample.ratio(median));
    }

    private static int x(double speed) {
        return LEVEL + (int) Math.round(PIXELS_PER_TENFOLD * Math.log10(speed));
    }

    private static String line(String path) {
        return "<path d=\"" + path + "\" stroke=\"black\"/>\n";
    }

    private static String text(int x, int y, String words) {
        return "<text x=\"" + x + "\" y=\"" + y + "\">" + words + "</text>\n";
    }
}
