package dev.terrarium.engine;

import dev.terrarium.ecs.Resource;

/**
 * The player's two volumes, from 0 to 1, as a resource of the local side. They also apply to what is already playing. Without it both are 1.
 *
 * @param music for {@link Music}
 * @param effects for every other sound
 */
@Resource(name = "terrarium.Volumes")
public record Volumes(float music, float effects) {
    /** Refuses a volume outside 0 to 1. */
    public Volumes {
        Sound.requireVolume(music);
        Sound.requireVolume(effects);
    }
}
