package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/**
 * Send this event to play a WAV asset.
 *
 * @param volume from 0 to 1
 */
@Event(name = "terrarium.Sound")
public record Sound(String asset, float volume) {
    /** At full volume. */
    public static Sound of(String asset) {
        return new Sound(asset, 1);
    }
}
