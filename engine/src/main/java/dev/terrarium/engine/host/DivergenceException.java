package dev.terrarium.engine.host;

/** A game did not do again what it did before. The message says where, and is all that the user needs to see. */
public final class DivergenceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DivergenceException(String message) {
        super(message);
    }
}
