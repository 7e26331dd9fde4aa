package dev.terrarium.engine.port;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** How a game asks to be shown. A display reads it in each frame, and may set {@link #fullscreen} when the player changes that. */
public final class Look {
    /** An image asset for the mouse, with the pixel that points. With no name, the mouse is hidden. */
    public record Cursor(String image, int x, int y) {}

    public Optional<String> title = Optional.empty();
    public Optional<String> icon = Optional.empty();
    public Optional<Cursor> cursor = Optional.empty();
    public boolean fullscreen;
    public boolean wholeSteps;
    public float glow;
    public Optional<String> shader = Optional.empty();
    public final Map<String, float[]> uniforms = new HashMap<>();

    /** How long the local side has run. */
    public double seconds;

    public Look() {}
}
