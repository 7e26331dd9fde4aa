package dev.terrarium.engine.port;

/** Plays what a game asks for, without waiting for it. Volumes are from 0 to 1. */
public interface Audio {
    void sound(String asset, float volume);

    void tone(float hertz, float seconds, float volume);
}
