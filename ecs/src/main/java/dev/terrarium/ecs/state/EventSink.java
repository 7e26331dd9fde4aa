package dev.terrarium.ecs.state;

import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.EventLog;
import java.util.ArrayList;
import java.util.List;

/** Adds events to their log and to its taps. */
public final class EventSink<T> {
    private final RecordType<T> type;
    private final EventLog log;
    private final List<T> held = new ArrayList<>();
    private boolean holding;

    public EventSink(WorldState state, Class<T> event) {
        this.type = RecordTypes.of(event, RecordKind.EVENT);
        this.log = state.events.of(type);
    }

    public void send(T event) {
        T admitted = type.admit(RecordType.present(event, type.toString()));
        if (holding) {
            held.add(admitted);
        } else {
            append(admitted);
        }
    }

    private void append(T event) {
        append(log, event);
        for (int i = 0; i < log.taps().size(); i++) {
            append(log.taps().get(i), event);
        }
    }

    private void append(EventLog target, T event) {
        int row = target.append();
        type.write(target.lanes(), row, event);
    }

    /** Keeps events back, so that the pieces of a split system can add theirs in the serial order. */
    public void hold() {
        holding = true;
    }

    public void release(boolean send) {
        if (holding) {
            holding = false;
            if (send) {
                held.forEach(this::append);
            }
            held.clear();
        }
    }
}
