package dev.terrarium.engine.render;

/** An upright rectangle of the screen, in its pixels. */
public record Window(float left, float top, float right, float bottom) {
    /** The part that lies in both, which may be empty. */
    public Window within(Window other) {
        float newLeft = Math.max(left, other.left);
        float newTop = Math.max(top, other.top);
        float newRight = Math.min(right, other.right);
        float newBottom = Math.min(bottom, other.bottom);
        // Written so that NaN fails it.
        return newLeft < newRight && newTop < newBottom
                ? new Window(newLeft, newTop, newRight, newBottom)
                : new Window(0, 0, 0, 0);
    }
}
