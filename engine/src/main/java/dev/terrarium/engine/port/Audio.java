package dev.terrarium.engine.port;

/**
 * Plays what a game asks for, without waiting for it. The numbers are those of the engine's records of sound. The defaults are for programs
 * that implemented this on the class path when it had two methods.
 */
public interface Audio {
    /** A sound that goes round until it is stopped. */
    interface Looping {
        Looping SILENT = new Looping() {
            @Override
            public void adjust(float volume, float pitch, float pan) {}

            @Override
            public void stop(float fadeSeconds) {}
        };

        void adjust(float volume, float pitch, float pan);

        /** The fade is the time that it would take from full strength. */
        void stop(float fadeSeconds);
    }

    void sound(String asset, float volume);

    void tone(float hertz, float seconds, float volume);

    default void effect(String asset, float volume, float pitch, float pan) {
        sound(asset, volume);
    }

    default Looping loop(String asset, float volume, float pitch, float pan) {
        return Looping.SILENT;
    }

    default Looping music(String asset, float volume, float fadeSeconds) {
        return Looping.SILENT;
    }

    default void setVolumes(float music, float effects) {}
}
