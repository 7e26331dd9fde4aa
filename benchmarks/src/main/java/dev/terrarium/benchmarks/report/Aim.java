package dev.terrarium.benchmarks.report;

import java.util.function.DoublePredicate;

/** A figure to reach. A median is held to it. */
record Aim(String words, DoublePredicate isMet) {
    static final Aim NONE = new Aim("", any -> true);

    static Aim atLeast(double ratio) {
        return new Aim(plain(ratio) + "×", figure -> figure >= ratio);
    }

    static Aim atMost(double ratio) {
        return new Aim(plain(ratio) + "× at most", figure -> figure <= ratio);
    }

    /** What follows a figure in its cell. */
    String verdict(Sample sample) {
        return isMet.test(sample.median()) ? "" : ", **missed**";
    }

    private static String plain(double number) {
        return Double.toString(number).replaceFirst("\\.0$", "");
    }
}
