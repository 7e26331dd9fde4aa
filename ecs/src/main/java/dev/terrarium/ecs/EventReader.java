package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.EventLog;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;

/**
 * Reads events of one type, each once, in the order sent. Iterating uses them up; what is left waits for the next time.
 * The world keeps the reader's place under its name, which for a system's parameter is the system's.
 *
 * <pre>{@code
 * for (Hit hit : hits) { ... }
 * }</pre>
 *
 * <p>A reader that falls behind by more than the event's capacity gets an {@link IllegalStateException} with the count
 * that it lost, once, and then goes on from the oldest event that is left.
 */
public final class EventReader<T> implements Iterable<T> {
    private final EventLog log;
    private final String name;
    private final String subject;
    private final IntFunction<T> readRow;

    EventReader(EventLog log, String name, String subject, IntFunction<T> readRow) {
        this.log = log;
        this.name = name;
        this.subject = subject;
        this.readRow = readRow;
        register();
    }

    static <T> EventReader<T> of(Core core, Class<T> event, String name) {
        RecordType<T> type = RecordTypes.of(event, RecordKind.EVENT);
        EventLog log = core.state.events.of(type);
        return new EventReader<>(log, name, type + " events", row -> type.read(log.lanes(), row));
    }

    /** Makes the world keep events for this reader. */
    void register() {
        log.position(name);
    }

    /** Whether there is nothing to read. */
    public boolean isEmpty() {
        return log.position(name).next == log.end();
    }

    /** Uses up the unread events and returns them. */
    public List<T> read() {
        List<T> events = new ArrayList<>();
        forEach(events::add);
        return events;
    }

    /** Iterates the events that are unread now, using each up as it is returned. */
    @Override
    public Iterator<T> iterator() {
        EventLog.Position position = log.position(name);
        long end = log.end();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return position.next < end;
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                requireNoLoss(position);
                return readRow.apply(log.rowOf(position.next++));
            }
        };
    }

    private void requireNoLoss(EventLog.Position position) {
        long lost = log.first() - position.next;
        if (lost > 0) {
            position.next = log.first();
            throw new IllegalStateException(name + " lost " + lost + " " + subject + ": a world keeps at most "
                    + log.bound() + " unread. Read them more often, or for an event raise @Event(capacity = ...).");
        }
    }
}
