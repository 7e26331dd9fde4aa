package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EventLog;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the entities that have lost a tracked component, by a removal, an expiry or a despawn, each once. It behaves
 * like an {@link EventReader}, and sees the removals from the time that it first exists.
 *
 * @param <T> the component
 */
@SuppressWarnings("UnusedTypeParameter") // It tells the processor which component a system's parameter is about.
public final class Removed<T> implements Iterable<Entity> {
    private final EventReader<Entity> reader;

    Removed(Column column, @Nullable String system) {
        EventLog log = requireNonNull(column.removals());
        this.reader = new EventReader<>(
                log, system, "removals of " + column, (lanes, row) -> Entity.fromBits(((long[]) lanes.array(0))[row]));
    }

    /** Whether there is nothing to read. */
    public boolean isEmpty() {
        return reader.isEmpty();
    }

    /** Stops a reader from {@link World#removed} receiving removals. It does nothing to a system's reader. */
    public void close() {
        reader.close();
    }

    /** Uses up the unread removals and returns their entities, which may be dead. */
    public List<Entity> read() {
        return reader.read();
    }

    @Override
    public Iterator<Entity> iterator() {
        return reader.iterator();
    }
}
