package dev.terrarium.benchmarks.report;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Measurements of one thing. The median is its figure, because a busy neighbour only ever adds time. */
record Sample(List<Double> values) {
    static final Sample NONE = new Sample(List.of());

    static <T> Sample of(List<T> rounds, ToDoubleFunction<T> figure) {
        return new Sample(rounds.stream().mapToDouble(figure).boxed().toList());
    }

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

    /** The median, and the least and the greatest. */
    String range() {
        return figure(median()) + ends();
    }

    /** The same, of ratios. */
    String ratios() {
        return ratio(median()) + ends();
    }

    private String ends() {
        return values.size() < 2
                ? ""
                : " (" + figure(Collections.min(values)) + " to " + figure(Collections.max(values)) + ")";
    }

    /** With its median absolute deviation, if there are several. */
    @Override
    public String toString() {
        double median = median();
        double deviation = new Sample(
                        values.stream().map(value -> Math.abs(value - median)).toList())
                .median();
        String spread = values.size() < 2 ? "" : " ±" + Math.round(100 * deviation / median) + "%";
        return values.isEmpty() ? "" : figure(median) + spread;
    }

    /** To three significant digits, or whole. */
    static String figure(double value) {
        return String.format(Locale.ROOT, value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    }

    static String ratio(double value) {
        return Double.isNaN(value) ? "" : figure(value) + "×";
    }
}
