package dev.terrarium.ecs.reaction;

import dev.terrarium.ecs.storage.Column;
import java.util.ArrayList;
import java.util.List;

/** The watches of the loops that are running on the calling thread. They will find a write to their rows by themselves. */
public final class OpenWatches {
    private final List<WriteWatch> watches = new ArrayList<>();

    public void open(WriteWatch watch) {
        watches.add(watch);
    }

    public void close(WriteWatch watch) {
        watches.remove(watch);
    }

    public boolean cover(Column column, int table, int row) {
        for (int i = 0; i < watches.size(); i++) {
            if (watches.get(i).covers(column, table, row)) {
                return true;
            }
        }
        return false;
    }
}
