package dev.terrarium.engine;

import dev.terrarium.ecs.Resource;

/**
 * The WAV or Ogg Vorbis asset that should be playing, as a resource of the local side. It loops without a gap. Setting one with another
 * asset cross-fades to it, and removing it fades out. Setting the same asset again never restarts it, so a system may do so in every tick.
 *
 * <pre>{@code
 * game.local().world().setResource(Music.of("battle.ogg").withFade(2));
 * }</pre>
 *
 * @param volume from 0 to 1
 * @param fadeSeconds from 0 to 60: how long it takes to come in, as the music before it goes, and to go when it is removed
 */
@Resource(name = "terrarium.Music")
public record Music(String asset, float volume, float fadeSeconds) {
    /** Refuses a number outside its range. */
    public Music {
        Sound.requireVolume(volume);
        if (!(fadeSeconds >= 0 && fadeSeconds <= 60)) {
            throw new IllegalArgumentException("A fade lasts from 0 to 60 s, not " + fadeSeconds + ".");
        }
    }

    /** At full volume, with fades of a second. */
    public static Music of(String asset) {
        return new Music(asset, 1, 1);
    }

    /** This music at another volume. */
    public Music withVolume(float newVolume) {
        return new Music(asset, newVolume, fadeSeconds);
    }

    /** This music with longer or shorter fades. */
    public Music withFade(float seconds) {
        return new Music(asset, volume, seconds);
    }
}
