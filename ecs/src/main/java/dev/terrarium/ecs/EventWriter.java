package dev.terrarium.ecs;

import dev.terrarium.ecs.state.EventSink;

/** As a system's parameter, sends events of one type. Systems later in the same tick see them. */
public final class EventWriter<T> {
    private final EventSink<T> sink;

    EventWriter(EventSink<T> sink) {
        this.sink = sink;
    }

    /** Sends an event. */
    public void send(T event) {
        sink.send(event);
    }
}
