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
    void hold() {
        holding = true;
    }

    void release(boolean send) {
        if (holding) {
            holding = false;
            if (send) {
                held.forEach(this::append);
            }
            held.clear();
        }
    }
}
