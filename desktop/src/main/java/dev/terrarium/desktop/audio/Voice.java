package dev.terrarium.desktop.audio;

/** A sound that is playing. */
interface Voice {
    /** Adds its next stereo frames to the interleaved sum. */
    void addTo(float[] sum);

    /** It has ended at 0. */
    double framesLeft();
}
