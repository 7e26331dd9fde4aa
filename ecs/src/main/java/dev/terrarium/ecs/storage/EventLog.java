package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.spi.Lane;
import dev.terrarium.ecs.spi.Lanes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The recent events of one type, numbered from the first ever sent, and how far each named reader has got.
 *
 * <p>An event stays for the tick in which it is sent and the next, so that a reader which is not yet known can still
 * see it. After that it stays until every known reader has passed it, or until the log is at its bound.
 *
 * <p>A reader outside the simulation gets a tap: a log of its own that receives copies, and is no part of the state.
 */
public final class EventLog {
    /** The number of the next event that a reader will see. */
    public static final class Position {
        public long next;
    }

    private final Lanes lanes;
    private final int bound;
    private final SortedMap<String, Position> readers = new TreeMap<>();
    private final List<Lane> layout;
    private final List<EventLog> taps = new ArrayList<>();
    private long endAtPreviousTickStart;
    private int firstRow;
    private long first;
    private long end;
    private long endAtTickStart;
    private boolean tapsMuted;

    public EventLog(List<Lane> layout, int bound) {
        this.lanes = new Lanes(layout);
        this.layout = layout;
        this.bound = bound;
    }

    public Lanes lanes() {
        return lanes;
    }

    public int bound() {
        return bound;
    }

    public long first() {
        return first;
    }

    public long end() {
        return end;
    }

    public int rowOf(long number) {
        return firstRow + (int) (number - first);
    }

    public boolean hasReaders() {
        return !readers.isEmpty();
    }

    public EventLog addTap() {
        EventLog tap = new EventLog(layout, bound);
        taps.add(tap);
        return tap;
    }

    public void removeTap(EventLog tap) {
        taps.remove(tap);
    }

    /** Callers leave the list as it is. */
    public List<EventLog> taps() {
        return tapsMuted ? List.of() : taps;
    }

    public void muteTaps(boolean muted) {
        tapsMuted = muted;
    }

    /** A reader's position. A new reader is owed this tick's events and the last's, even if the bound has dropped some. */
    public Position position(String reader) {
        Position position = readers.get(reader);
        if (position == null) {
            position = new Position();
            position.next = endAtPreviousTickStart;
            readers.put(reader, position);
        }
        return position;
    }

    /** Moves a reader on to where a new one would begin. Returns whether it was behind that. */
    public boolean skipOld(String reader) {
        Position position = position(reader);
        boolean behind = position.next < endAtPreviousTickStart;
        position.next = Math.max(position.next, endAtPreviousTickStart);
        return behind;
    }

    /** Moves a reader, if it is known, past all that has been sent. */
    public void skipAll(String reader) {
        if (readers.containsKey(reader)) {
            position(reader).next = end;
        }
    }

    public void forget(String reader) {
        readers.remove(reader);
    }

    /** Adds a row for the caller to write, and returns it. */
    public int append() {
        if (size() == bound) {
            dropBefore(first + 1);
        }
        if (rowOf(end) == lanes.capacity()) {
            // Rows slide down only when that frees half of the space, so an append costs a constant on average.
            if (firstRow <= size()) {
                lanes.resize(Math.max(16, lanes.capacity() * 2), rowOf(end));
            } else {
                lanes.copyRows(firstRow, lanes, 0, size());
                lanes.vacate(size(), rowOf(end));
                firstRow = 0;
            }
        }
        return rowOf(end++);
    }

    public void beginTick() {
        dropRead(endAtTickStart);
        endAtPreviousTickStart = endAtTickStart;
        endAtTickStart = end;
    }

    /** Drops the events before {@code limit} that every reader has passed. */
    public void dropRead(long limit) {
        if (first < limit) {
            long unwanted = limit;
            for (Position position : readers.values()) {
                unwanted = Math.min(unwanted, position.next);
            }
            dropBefore(Math.max(first, unwanted));
        }
    }

    private void dropBefore(long number) {
        lanes.vacate(firstRow, rowOf(number));
        firstRow = rowOf(number);
        first = number;
    }

    private int size() {
        return (int) (end - first);
    }

    public void makeRoomFor(EventLog source) {
        if (lanes.capacity() < source.size()) {
            lanes.resize(source.lanes.capacity(), rowOf(end));
        }
    }

    /** Becomes a copy of the source, for which it has room, or unused if there is none. */
    public void copyFrom(@Nullable EventLog source) {
        dropBefore(end);
        firstRow = 0;
        readers.clear();
        if (source == null) {
            first = 0;
            end = 0;
            endAtTickStart = 0;
            endAtPreviousTickStart = 0;
            return;
        }

        source.lanes.copyRows(source.firstRow, lanes, 0, source.size());
        first = source.first;
        end = source.end;
        endAtTickStart = source.endAtTickStart;
        endAtPreviousTickStart = source.endAtPreviousTickStart;
        source.readers.forEach((reader, position) -> position(reader).next = position.next);
    }

    public WorldImage.Log image(IntFunction<Object> valueInRow) {
        Map<String, Long> positions = new LinkedHashMap<>();
        readers.forEach((reader, position) -> positions.put(reader, position.next));
        return new WorldImage.Log(
                first,
                endAtTickStart,
                endAtPreviousTickStart,
                positions,
                IntStream.range(firstRow, rowOf(end)).mapToObj(valueInRow).toList());
    }

    /**
     * Fills an unused log. Throws, naming the subject, if no log could have been like that.
     *
     * @param mayHaveGrown whether the bound is the user's to raise, so that it may have been lower
     */
    public void load(WorldImage.Log saved, String subject, boolean mayHaveGrown, ObjIntConsumer<Object> writeRow) {
        if (saved.values().size() > bound) {
            throw new IllegalArgumentException(
                    "there are " + saved.values().size() + " " + subject + ", and the capacity is " + bound);
        }
        first = saved.first();
        end = first;
        endAtTickStart = saved.tickStart();
        endAtPreviousTickStart = saved.previousTickStart();
        long last = first + saved.values().size();
        if (first < 0
                || first > Long.MAX_VALUE / 2
                || endAtPreviousTickStart < 0
                || endAtPreviousTickStart > endAtTickStart
                || endAtTickStart > last
                || saved.readers().values().stream().anyMatch(next -> next < 0 || next > last)) {
            throw new IllegalArgumentException("the positions in the " + subject + " do not fit their number");
        }
        // Only a full log drops what a reader is owed. One that is not full may have been, under a lower capacity.
        boolean full = saved.values().size() == bound;
        boolean dropsOwed = endAtPreviousTickStart < first
                || saved.readers().values().stream().anyMatch(next -> next < first);
        if (dropsOwed && !full && (!mayHaveGrown || saved.values().isEmpty())) {
            throw new IllegalArgumentException(
                    "the " + subject + " begin at number " + first + ", after some that have yet to be read");
        }
        long earliest = full ? 0 : first;
        endAtPreviousTickStart = Math.max(earliest, endAtPreviousTickStart);
        endAtTickStart = Math.max(earliest, endAtTickStart);
        saved.values().forEach(value -> writeRow.accept(value, append()));
        saved.readers().forEach((reader, next) -> position(reader).next = Math.max(earliest, next));
    }

    public boolean isUnused() {
        return end == 0 && readers.isEmpty();
    }

    public long hash() {
        long hash = Hashing.add(Hashing.add(Hashing.add(endAtPreviousTickStart, first), end), endAtTickStart);
        for (Map.Entry<String, Position> reader : readers.entrySet()) {
            hash = Hashing.add(Hashing.add(hash, reader.getKey()), reader.getValue().next);
        }
        return lanes.hash(hash, lanes.laneCount(), firstRow, rowOf(end));
    }
}
