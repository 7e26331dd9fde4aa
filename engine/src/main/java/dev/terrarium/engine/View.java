package dev.terrarium.engine;

/** Maps the world's units to the screen's, through a camera. */
record View(Surface surface, double offsetX, double offsetY, float zoom) {
    static View direct(Surface surface) {
        return new View(surface, 0, 0, 1);
    }

    static View through(Surface surface, Position camera, float zoom) {
        return new View(
                surface,
                surface.middle().x() - (double) camera.x() * zoom,
                surface.middle().y() - (double) camera.y() * zoom,
                zoom);
    }

    /** Units from the screen's left edge. Among cells, its whole part is the column. */
    double unitsAcross(float x) {
        return (double) x * zoom + offsetX + surface.inset();
    }

    double unitsDown(float y) {
        return (double) y * zoom + offsetY + surface.inset();
    }

    float pixelX(float x) {
        return (float) (unitsAcross(x) * surface.unitWidth());
    }

    float pixelY(float y) {
        return (float) (unitsDown(y) * surface.unitHeight());
    }

    float pixelWidth(float width) {
        return width * zoom * surface.unitWidth();
    }

    float pixelHeight(float height) {
        return height * zoom * surface.unitHeight();
    }

    Position toWorld(Position onScreen) {
        return new Position((float) ((onScreen.x() - offsetX) / zoom), (float) ((onScreen.y() - offsetY) / zoom));
    }
}
