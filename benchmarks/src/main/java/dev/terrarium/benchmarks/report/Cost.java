package dev.terrarium.benchmarks.report;

/** What one fork found an operation to cost. The bytes are NaN where they were not counted. */
record Cost(double nanos, double bytes) {
    Cost per(double count) {
        return new Cost(nanos / count, bytes / count);
    }
}
