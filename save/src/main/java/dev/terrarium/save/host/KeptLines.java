package dev.terrarium.save.host;

import java.util.ArrayList;
import java.util.List;

/** A recording in memory. A replay can begin at any line that holds a state, so what came before one can be let go. */
final class KeptLines {
    private final List<Line> lines = new ArrayList<>();
    private final long mostStateBytes;
    private long stateBytes;

    /** The newest state is kept even if it alone is over the limit. */
    KeptLines(long mostStateBytes) {
        this.mostStateBytes = mostStateBytes;
    }

    void add(Line line) {
        line.state().ifPresent(state -> {
            // A rewind may go back past the line that the recording now begins with.
            boolean beforeTheStart =
                    !lines.isEmpty() && line.tick() < lines.get(0).tick();
            if (beforeTheStart || stateBytes + state.length > mostStateBytes) {
                clear();
            }
            stateBytes += state.length;
        });
        lines.add(line);
    }

    List<Line> all() {
        return List.copyOf(lines);
    }

    void clear() {
        lines.clear();
        stateBytes = 0;
    }
}
