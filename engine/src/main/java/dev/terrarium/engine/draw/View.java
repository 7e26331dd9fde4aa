package dev.terrarium.engine.draw;

import dev.terrarium.engine.port.TickInput;

/** Maps the world's units to the screen's, through a camera. */
public record View(Surface surface, double offsetX, double offsetY, float zoom) {
    public static View direct(Surface surface) {
        return new View(surface, 0, 0, 1);
    }

    public static View through(Surface surface, float x, float y, float zoom) {
        return new View(
                surface,
                surface.middleOf(surface.width()) - (double) x * zoom,
                surface.middleOf(surface.height()) - (double) y * zoom,
                zoom);
    }

    /** Units from the screen's left edge. Among cells, its whole part is the column. */
    double unitsAcross(float x) {
        return (double) x * zoom + offsetX + surface.inset();
    }

    double unitsDown(float y) {
        return (double) y * zoom + offsetY + surface.inset();
    }

    public float pixelX(float x) {
        return (float) (unitsAcross(x) * surface.unitWidth());
    }

    public float pixelY(float y) {
        return (float) (unitsDown(y) * surface.unitHeight());
    }

    public float pixelWidth(float width) {
        return width * zoom * surface.unitWidth();
    }

    public float pixelHeight(float height) {
        return height * zoom * surface.unitHeight();
    }

    public TickInput.Point toWorld(TickInput.Point onScreen) {
        return new TickInput.Point(
                (float) ((onScreen.x() - offsetX) / zoom), (float) ((onScreen.y() - offsetY) / zoom));
    }
}
