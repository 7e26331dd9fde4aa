package dev.terrarium.engine.host;

import dev.terrarium.engine.Size;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import java.util.Optional;

/** Where frames go and input comes from. */
public interface Display extends AutoCloseable {
    /** The cells that it has room for; empty if it has no size of its own. */
    Optional<Size> size();

    /** Takes on the game to show, once that has been set up. */
    void attach(DrawPort drawing, DevicePort devices);

    /** Hands the game the input since the last call, without waiting. Returns false once the user has closed the display. */
    boolean poll();

    /** How many frames it shows in a second, if showing one waits for the monitor. */
    default Optional<Integer> refreshRate() {
        return Optional.empty();
    }

    /** Draws the game and shows it. */
    void show(Moment moment);

    @Override
    void close();
}
