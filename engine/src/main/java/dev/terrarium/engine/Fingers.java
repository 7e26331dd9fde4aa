package dev.terrarium.engine;

import dev.terrarium.ecs.Resource;
import java.util.List;

/**
 * On the local side, after {@link Local#usePointer}: the fingers on a touch screen. The first also works the {@link Pointer} and
 * {@link Key#MOUSE_LEFT}.
 *
 * @param all in the order that they came down. One that has been lifted is here for one last step.
 */
@Resource(name = "terrarium.Fingers")
public record Fingers(List<Finger> all) {
    /**
     * One finger.
     *
     * @param id stays the same until it is lifted
     * @param pressed whether it came down in this step
     * @param released whether it was lifted in this step
     */
    public record Finger(int id, Position inWorld, Position onScreen, boolean pressed, boolean released) {}
}
