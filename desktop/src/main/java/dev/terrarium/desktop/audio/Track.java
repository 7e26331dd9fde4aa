package dev.terrarium.desktop.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.terrarium.engine.port.AssetException;

/** A sound file that has been checked, at its own rate. */
interface Track {
    /** Goes through a track that is not empty, and after its last frame comes its first. */
    interface Reader {
        /** Puts the next frame's left and right samples, on the scale of 16 bits, into the array. */
        void next(float[] frame);
    }

    float rate();

    long frames();

    Reader open();

    /** The contents decide the format, and the name is for errors. */
    static Track read(String name, byte[] file) {
        boolean isOgg = new String(file, 0, Math.min(4, file.length), US_ASCII).equals("OggS");
        try {
            return isOgg ? Vorbis.read(name, file) : Wav.read(name, file);
        } catch (NoClassDefFoundError leftOut) {
            throw new AssetException(
                    name, "is an Ogg file, and its decoder is missing. Add com.github.trilarion:java-vorbis-support.");
        }
    }

    static void requirePlayable(String name, int channels, float rate) {
        if (!(rate >= 1000 && rate <= 768_000) || channels > 2) {
            throw new AssetException(
                    name,
                    "has " + channels + " channels at " + rate
                            + " Hz. A sound is mono or stereo, at 1000 to 768000 Hz.");
        }
    }
}
