package dev.terrarium.engine.draw;

import dev.terrarium.engine.port.TickInput;
import dev.terrarium.engine.render.Window;

/** The part of a screen that a camera fills, in whole units. */
public record Port(int left, int top, int width, int height) {
    public static Port whole(Surface surface) {
        return new Port(0, 0, surface.width(), surface.height());
    }

    /** From fractions of the screen. Ports that touch leave no gap. */
    public static Port of(Surface surface, float left, float top, float right, float bottom) {
        int x = Math.round(left * surface.width());
        int y = Math.round(top * surface.height());
        return new Port(x, y, Math.round(right * surface.width()) - x, Math.round(bottom * surface.height()) - y);
    }

    public boolean contains(Surface surface, TickInput.Point onScreen) {
        float x = onScreen.x() + surface.inset() - left;
        float y = onScreen.y() + surface.inset() - top;
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    Window inPixels(Surface surface) {
        float across = surface.unitWidth();
        float down = surface.unitHeight();
        return new Window(left * across, top * down, (left + width) * across, (top + height) * down);
    }
}
