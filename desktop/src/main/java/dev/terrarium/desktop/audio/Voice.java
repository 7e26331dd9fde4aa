package dev.terrarium.desktop.audio;

/** A sound that is playing. */
interface Voice {
    /** Adds its next stereo frames to the interleaved sum. Returns false once it has ended. */
    boolean addTo(float[] sum);
}
