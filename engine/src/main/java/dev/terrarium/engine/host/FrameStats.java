package dev.terrarium.engine.host;

import java.util.Arrays;

/** How long frames took to tick, draw and show, in constant memory. A dropped frame is one over its budget. */
public final class FrameStats {
    /** Each doubling of time has 2^7 buckets, so a percentile is right to under 1%. */
    private static final int PRECISION_BITS = 7;

    private static final long SECOND = 1_000_000_000;

    private final long budget;
    private final long[] buckets = new long[Long.SIZE << PRECISION_BITS];
    private final long[] recent = new long[64];
    private long count;
    private long dropped;
    private long total;
    private long worst;
    private long gaps;
    private long gapNanos;
    private long lastStart;
    private long lastEnd;

    public FrameStats(long budgetNanos) {
        this.budget = budgetNanos;
    }

    public void record(long start, long end) {
        long nanos = end - start;
        // A frame that begins a second later than it should follows a suspension, which is no part of the rate.
        if (count > 0 && start - lastEnd < budget + SECOND) {
            gaps++;
            gapNanos += start - lastStart;
        }
        lastStart = start;
        lastEnd = end;
        recent[(int) (count++ % recent.length)] = nanos;
        total += nanos;
        worst = Math.max(worst, nanos);
        dropped += nanos > budget ? 1 : 0;
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(nanos) - PRECISION_BITS - 1);
        buckets[(shift << PRECISION_BITS) + (int) (nanos >> shift)]++;
    }

    /** The times of up to 64 of the latest frames, the oldest first. */
    public long[] recentNanos(int most) {
        long[] latest = new long[(int) Math.min(count, Math.min(most, recent.length))];
        Arrays.setAll(latest, i -> recent[(int) ((count - latest.length + i) % recent.length)]);
        return latest;
    }

    public long frames() {
        return count;
    }

    public long dropped() {
        return dropped;
    }

    public long budgetNanos() {
        return budget;
    }

    public long averageNanos() {
        return count == 0 ? 0 : total / count;
    }

    public long worstNanos() {
        return worst;
    }

    /** The time within which this percentage of the frames finished. */
    public long percentileNanos(int percent) {
        long wanted = (count * percent + 99) / 100;
        int bucket = 0;
        for (long seen = buckets[0]; seen < wanted; seen += buckets[bucket]) {
            bucket++;
        }
        int shift = Math.max(0, (bucket >> PRECISION_BITS) - 1);
        long top = ((bucket - (shift << PRECISION_BITS) + 1L) << shift) - 1;
        return Math.min(top, worst);
    }

    /** The rate at which frames began; 0 until there are two. */
    public double framesPerSecond() {
        return gapNanos == 0 ? 0 : (double) gaps * SECOND / (double) gapNanos;
    }
}
