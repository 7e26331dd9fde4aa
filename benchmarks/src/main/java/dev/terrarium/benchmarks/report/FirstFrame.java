package dev.terrarium.benchmarks.report;

import java.util.List;
import java.util.stream.IntStream;

/** How long {@code ./play} takes to show a frame in a real terminal. */
final class FirstFrame {
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    private FirstFrame() {}

    static Sample measure(Jdk jdk) {
        // The build makes an archive of classes for the JDK that it runs on.
        String play = "JAVA_HOME='" + jdk.home() + "' ./play";
        Jdk.output(List.of("sh", "-c", "rm -f examples/target/quick/stamp; " + play + " --help"));
        return new Sample(IntStream.range(0, 5)
                .mapToObj(run -> once(play, "terrarium-benchmark-" + run))
                .toList());
    }

    private static double once(String play, String socket) {
        long start = System.nanoTime();
        Jdk.output(List.of("tmux", "-L", socket, "new", "-d", "-x", "80", "-y", "24", play));
        try {
            while (!Jdk.output(List.of("sh", "-c", "sleep 0.02; tmux -L " + socket + " capture-pane -p"))
                    .contains("F:")) {
                if (System.nanoTime() - start > PATIENCE_NANOS) {
                    throw new IllegalStateException(play + " shows no frame.");
                }
            }
            return (System.nanoTime() - start) / 1e6;
        } finally {
            Jdk.output(List.of("tmux", "-L", socket, "kill-server"));
        }
    }
}
