package dev.terrarium.benchmarks.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Measurements of one thing. The median is its figure, because a busy neighbour only ever adds time. */
record Sample(List<Double> values) {
    static final Sample NONE = new Sample(List.of());

    Sample plus(Sample more) {
        return new Sample(Stream.concat(values.stream(), more.values.stream()).toList());
    }

    Sample per(double divisor) {
        return new Sample(values.stream().map(value -> value / divisor).toList());
    }

    /** NaN if nothing was measured. */
    double median() {
        List<Double> sorted = values.stream().sorted().toList();
        return sorted.isEmpty()
                ? Double.NaN
                : (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** With its median absolute deviation. */
    @Override
    public String toString() {
        double median = median();
        double deviation = new Sample(
                        values.stream().map(value -> Math.abs(value - median)).toList())
                .median();
        return values.isEmpty() ? "" : figure(median) + " ±" + Math.round(100 * deviation / median) + "%";
    }

    /** To three significant digits, or whole. */
    static String figure(double value) {
        return String.format(Locale.ROOT, value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    }

    static String ratio(double value) {
        return Double.isNaN(value) ? "" : figure(value) + "×";
    }
}
