package dev.terrarium.engine.flags;

/** A flag is wrong. The message says how, and is all that the user needs to see. */
public final class FlagException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public FlagException(String message) {
        super(message);
    }
}
