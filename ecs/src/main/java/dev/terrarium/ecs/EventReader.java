package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.EventLog;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Reads events of one type, each once, in the order sent. Iterating uses them up; what is left waits for the next time.
 * A system's place is part of the world's state. That of a reader from {@link World#reader} is not.
 *
 * <pre>{@code
 * for (Hit hit : hits) commands.despawn(hit.victim());
 * }</pre>
 *
 * <p>A reader that falls behind by more than the event's capacity gets an {@link IllegalStateException} with the count
 * that it lost, once, and then goes on from the oldest event that is left.
 */
public final class EventReader<T> implements Iterable<T> {
    private final EventLog source;
    private final EventLog log;
    private final String name;
    private final String subject;
    private final RowReader<T> rows;

    interface RowReader<T> {
        T read(Lanes lanes, int row);
    }

    /** A reader for a system, or if there is none, for code outside the simulation. */
    EventReader(EventLog source, @Nullable String system, String subject, RowReader<T> rows) {
        this.source = source;
        this.log = system == null ? source.addTap() : source;
        this.name = system == null ? "A reader" : system;
        this.subject = subject;
        this.rows = rows;
    }

    static <T> EventReader<T> of(WorldState state, Class<T> event, @Nullable String system) {
        RecordType<T> type = RecordTypes.of(event, RecordKind.EVENT);
        return new EventReader<>(state.events.of(type), system, type + " events", type::read);
    }

    /** Whether there is nothing to read. */
    public boolean isEmpty() {
        return log.position(name).next == log.end();
    }

    /** Uses up the unread events without looking at them. */
    public void clear() {
        log.position(name).next = log.end();
    }

    /** Stops a reader from {@link World#reader} receiving events. It does nothing to a system's reader. */
    public void close() {
        source.removeTap(log);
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
        if (log != source) {
            log.dropRead(end);
        }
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
                return rows.read(log.lanes(), log.rowOf(position.next++));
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
