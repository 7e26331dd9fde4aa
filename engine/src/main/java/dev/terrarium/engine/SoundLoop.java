package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/**
 * Plays a WAV or Ogg Vorbis asset over and over, for as long as an entity of the local side has it and is not disabled. A new volume, pitch
 * or pan changes the sound as it plays, and a new asset starts from its beginning. Of more than 64 loops, the loudest play.
 *
 * <pre>{@code
 * Entity engine = game.local().world().spawn(SoundLoop.of("engine.ogg").withVolume(0.4f));
 * }</pre>
 *
 * @param volume from 0 to 1
 * @param pitch the speed of playing, from 0.1 to 10
 * @param pan from -1 for the left speaker alone to 1 for the right
 */
@Component(name = "terrarium.SoundLoop")
public record SoundLoop(String asset, float volume, float pitch, float pan) {
    /** Refuses a number outside its range. */
    public SoundLoop {
        Sound.requireVolume(volume);
        SoundEffect.requirePitchAndPan(pitch, pan);
    }

    /** As it was recorded. */
    public static SoundLoop of(String asset) {
        return new SoundLoop(asset, 1, 1, 0);
    }

    /** This loop at another volume. */
    public SoundLoop withVolume(float newVolume) {
        return new SoundLoop(asset, newVolume, pitch, pan);
    }

    /** This loop at another pitch. */
    public SoundLoop withPitch(float newPitch) {
        return new SoundLoop(asset, volume, newPitch, pan);
    }

    /** This loop from another side. */
    public SoundLoop withPan(float newPan) {
        return new SoundLoop(asset, volume, pitch, newPan);
    }
}
