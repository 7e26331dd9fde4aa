package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/**
 * On the local side, shakes the entity's {@link Camera}. It dies down evenly, and then removes itself.
 *
 * @param strength how far the picture moves just now, at most, in the screen's units
 * @param ticks how many are left
 */
@Component(name = "terrarium.Shake")
public record Shake(float strength, int ticks) {
    /** Refuses a strength that is negative or not finite, and a time of less than one tick. */
    public Shake {
        if (!(strength >= 0) || Float.isInfinite(strength) || ticks < 1) {
            throw new IllegalArgumentException(
                    "A shake has a finite strength of 0 or more and lasts at least 1 tick, not " + strength + " for "
                            + ticks + ".");
        }
    }
}
