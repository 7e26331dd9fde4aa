package dev.terrarium.engine;

/** Which point of a text lies at its position. Its lines are aligned to the same side. */
public enum Align {
    TOP_LEFT(0, 0),
    TOP(0.5f, 0),
    TOP_RIGHT(1, 0),
    LEFT(0, 0.5f),
    CENTRE(0.5f, 0.5f),
    RIGHT(1, 0.5f),
    BOTTOM_LEFT(0, 1),
    BOTTOM(0.5f, 1),
    BOTTOM_RIGHT(1, 1);

    final float x;
    final float y;

    Align(float x, float y) {
        this.x = x;
        this.y = y;
    }
}
