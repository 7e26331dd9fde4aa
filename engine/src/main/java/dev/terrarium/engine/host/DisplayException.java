package dev.terrarium.engine.host;

/** A display cannot be opened here. The message says why, and is all that the user needs to see. */
public final class DisplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DisplayException(String message) {
        super(message);
    }
}
