package dev.terrarium.engine.port;

/** Where a game's sounds go. */
public interface SoundPort {
    void setAudio(Audio audio);
}
