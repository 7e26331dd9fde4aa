package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.EventLog;
import java.util.ArrayList;
import java.util.List;

/** As a system's parameter, sends events of one type. Systems later in the same tick see them. */
public final class EventWriter<T> {
    private final RecordType<T> type;
    private final EventLog log;
    private final List<T> held = new ArrayList<>();
    private boolean holding;

    EventWriter(Core core, Class<T> event) {
        this.type = RecordTypes.of(event, RecordKind.EVENT);
        this.log = core.state.events.of(type);
    }

    /** Sends an event. */
    public void send(T event) {
        T admitted = type.admit(RecordType.present(event, type.toString()));
        if (holding) {
            held.add(admitted);
        } else {
            append(admitted);
        }
    }

    private void append(T event) {
        int row = log.append();
        type.write(log.lanes(), row, event);
    }

    /** Keeps events back, so that the pieces of a split system can add theirs in the serial order. */
    void hold() {
        holding = true;
    }

    void release() {
        if (holding) {
            holding = false;
            held.forEach(this::append);
            held.clear();
        }
    }
}
