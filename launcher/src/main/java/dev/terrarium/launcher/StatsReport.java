package dev.terrarium.launcher;

import com.sun.management.ThreadMXBean;
import dev.terrarium.ecs.Profile;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.FrameStats;
import dev.terrarium.engine.host.SystemCosts;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Map;

/** What {@code --stats} prints. */
final class StatsReport {
    private StatsReport() {}

    static SystemCosts costsOf(Game game) {
        return new SystemCosts(
                game, ((ThreadMXBean) ManagementFactory.getThreadMXBean())::getCurrentThreadAllocatedBytes);
    }

    static String of(FrameStats frames, Map<String, Profile.Entry> systems) {
        StringBuilder text = new StringBuilder();
        text.append(String.format(
                Locale.ROOT, "frames   %d at %.1f a second%n", frames.frames(), frames.framesPerSecond()));
        text.append(String.format(
                Locale.ROOT,
                "time     average %.2f ms, 99th percentile %.2f ms, worst %.2f ms%n",
                millis(frames.averageNanos()),
                millis(frames.percentileNanos(99)),
                millis(frames.worstNanos())));
        text.append(String.format(
                Locale.ROOT,
                "dropped  %d (%.1f%%) over the budget of %.2f ms%n",
                frames.dropped(),
                100.0 * (double) frames.dropped() / (double) Math.max(1, frames.frames()),
                millis(frames.budgetNanos())));
        int width = systems.keySet().stream().mapToInt(String::length).max().orElse(0);
        String name = "%-" + Math.max(width, "system".length()) + "s";
        text.append(
                String.format(Locale.ROOT, "%n" + name + " %10s %12s %12s%n", "system", "runs", "ms/run", "bytes/run"));
        systems.forEach((system, entry) -> text.append(String.format(
                Locale.ROOT,
                name + " %10d %12.3f %12d%n",
                system,
                entry.runs(),
                millis(entry.nanos() / entry.runs()),
                entry.bytes() / entry.runs())));
        systems.forEach((system, entry) -> {
            if (allocatesForEachEntity(entry)) {
                text.append(advice(system, entry));
            }
        });
        return text.toString();
    }

    /** Until the JIT has compiled a loop it allocates everything, so a short run says nothing. The smallest record takes 16 bytes. */
    private static boolean allocatesForEachEntity(Profile.Entry entry) {
        return entry.entities() > 5_000_000 && entry.bytes() >= 16 * entry.entities();
    }

    private static String advice(String system, Profile.Entry entry) {
        return String.format(
                Locale.ROOT,
                "%n%s allocates %d bytes for each entity. If it makes no objects itself, the JIT has not removed its%n"
                        + "records. That happens to one that is chosen in a branch, or passed to a large method.%n"
                        + "Take its components as cursors, and pass their fields.%n",
                system,
                entry.bytes() / entry.entities());
    }

    private static double millis(long nanos) {
        return (double) nanos / 1e6;
    }
}
