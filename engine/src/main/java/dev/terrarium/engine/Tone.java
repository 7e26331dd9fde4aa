package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/**
 * Send this event to play a simple note that dies away.
 *
 * @param volume from 0 to 1
 */
@Event(name = "terrarium.Tone")
public record Tone(float hertz, float seconds, float volume) {
    /** Refuses a note that cannot be heard, one that lasts over a minute, and a volume outside 0 to 1. */
    public Tone {
        Sound.requireVolume(volume);
        if (!(hertz >= 20 && hertz <= 20_000 && seconds > 0 && seconds <= 60)) {
            throw new IllegalArgumentException(
                    "A tone is from 20 to 20000 Hz and lasts up to 60 s, not " + hertz + " Hz for " + seconds + " s.");
        }
    }

    /** At half volume, which leaves room for others beside it. */
    public static Tone of(float hertz, float seconds) {
        return new Tone(hertz, seconds, 0.5f);
    }
}
