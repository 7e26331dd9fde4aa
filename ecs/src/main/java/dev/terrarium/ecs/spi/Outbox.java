package dev.terrarium.ecs.spi;

/** What an event's generated writer needs of a world. */
public interface Outbox {
    /** A new row of {@link #lanes}, which the caller writes. */
    int addRow();

    Lanes lanes();

    void written(int row);

    /** Checks an event, and does all of the above. */
    void send(Object event);
}
