package dev.terrarium.benchmarks.report;

/** A bar for each row: its speed against the best JVM peer, on a logarithmic scale. */
final class Chart {
    private static final int LEVEL = 300;
    private static final int PIXELS_PER_TENFOLD = 210;
    private static final int ROW_HEIGHT = 22;

    private Chart() {}

    static String svg(EcsTable table) {
        int height = (EcsTable.ROWS.size() + 2) * ROW_HEIGHT;
        StringBuilder svg = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"720\" height=\""
                + height + "\" font-family=\"sans-serif\" font-size=\"13\">\n");
        svg.append("<rect width=\"720\" height=\"" + height + "\" fill=\"white\"/>\n");
        svg.append(text(8, 18, "Speed against the best JVM peer, at 100,000 entities, on a logarithmic scale"));
        int top = ROW_HEIGHT + 8;
        for (EcsTable.Row row : EcsTable.ROWS) {
            double speed = table.speed(row);
            int end = LEVEL + (int) Math.round(PIXELS_PER_TENFOLD * Math.log10(speed));
            svg.append("<rect x=\"" + Math.min(end, LEVEL) + "\" y=\"" + top + "\" width=\"" + Math.abs(end - LEVEL)
                    + "\" height=\"16\" fill=\"" + (speed >= 1 ? "#2e8b57" : "#d9822b") + "\"/>\n");
            svg.append(text(8, top + 13, row.label()))
                    .append(text(Math.max(end, LEVEL) + 6, top + 13, Sample.ratio(speed)));
            top += ROW_HEIGHT;
        }
        return svg.append("<path d=\"M" + LEVEL + " 26V" + top + "\" stroke=\"black\"/>\n</svg>\n")
                .toString();
    }

    private static String text(int x, int y, String words) {
        return "<text x=\"" + x + "\" y=\"" + y + "\">" + words + "</text>\n";
    }
}
