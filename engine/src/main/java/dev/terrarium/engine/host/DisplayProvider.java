package dev.terrarium.engine.host;

/** A kind of display. The launcher finds these as services, and offers each under {@code --display}. */
public interface DisplayProvider {
    String name();

    /** Throws {@link DisplayException} if there can be none here. */
    Display open(String title);
}
