package dev.terrarium.ecs.state;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.Outbox;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.EventLog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds events to their log and to its taps. */
public final class EventSink<T> implements Outbox {
    private final RecordType<T> type;
    private final EventLog log;
    private @Nullable Lanes held;
    private int heldCount;
    private boolean holding;

    public EventSink(WorldState state, Class<T> event) {
        this.type = RecordTypes.of(event, RecordKind.EVENT);
        this.log = state.events.of(type);
    }

    public RecordType<T> type() {
        return type;
    }

    @Override
    public void send(Object event) {
        T admitted = type.admit(RecordType.present(event, type.toString()));
        int row = addRow();
        type.write(lanes(), row, admitted);
        written(row);
    }

    @Override
    public int addRow() {
        return holding ? addHeldRow() : log.append();
    }

    private int addHeldRow() {
        if (heldCount == lanes().capacity()) {
            lanes().resize(Math.max(16, 2 * heldCount), heldCount);
        }
        return heldCount++;
    }

    @Override
    public Lanes lanes() {
        return holding ? requireNonNull(held) : log.lanes();
    }

    @Override
    public void written(int row) {
        List<EventLog> taps = log.taps();
        for (int i = 0; !holding && i < taps.size(); i++) {
            log.lanes().copyRow(row, taps.get(i).lanes(), taps.get(i).append());
        }
    }

    /** Keeps events back, so that the pieces of a split system can add theirs in the serial order. */
    public void hold() {
        holding = true;
        held = held != null ? held : new Lanes(type.lanes());
    }

    public void release(boolean send) {
        if (holding) {
            Lanes kept = lanes();
            holding = false;
            for (int i = 0; send && i < heldCount; i++) {
                int row = addRow();
                kept.copyRow(i, lanes(), row);
                written(row);
            }
            kept.vacate(0, heldCount);
            heldCount = 0;
        }
    }
}
