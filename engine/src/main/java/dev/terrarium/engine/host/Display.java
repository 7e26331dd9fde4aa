package dev.terrarium.engine.host;

import dev.terrarium.engine.Frame;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Size;
import java.util.Optional;
import java.util.function.Consumer;

/** Where frames go and input comes from. */
public interface Display extends AutoCloseable {
    /** The cells that it has room for; empty if it has no size of its own. */
    Optional<Size> size();

    /** Hands over the keys pressed since the last call, without waiting. Returns false once the user has closed it. */
    boolean poll(Consumer<KeyPress> keys);

    /** Shows a frame. */
    void show(Frame frame);

    @Override
    void close();
}
