package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.engine.draw.Port;
import dev.terrarium.engine.draw.Surface;

/**
 * Keeps what the entity's {@link Camera} shows inside a rectangle, such as a level. One that is smaller than the view is centred.
 * On the local side it holds the camera's {@link Position} too. In the simulation it changes only what is drawn.
 */
@Component(name = "terrarium.CameraLimit")
public record CameraLimit(Position centre, float width, float height) {
    Position hold(Position camera, Surface screen, Port port, float zoom) {
        // Among an even number of cells, the camera's cell lies half a cell past the middle of the screen.
        return new Position(
                hold(camera.x(), centre.x() + screen.pastMiddleOf(port.width()) / zoom, width - port.width() / zoom),
                hold(
                        camera.y(),
                        centre.y() + screen.pastMiddleOf(port.height()) / zoom,
                        height - port.height() / zoom));
    }

    private static float hold(float wanted, float middle, float slack) {
        return slack > 0 ? Math.max(middle - slack / 2, Math.min(middle + slack / 2, wanted)) : middle;
    }
}
