package dev.terrarium.engine.port;

/**
 * When a frame is drawn.
 *
 * @param blend how far to go from the remembered positions to the present ones, from 0 to 1
 */
public record Moment(long frameNumber, float blend, float framesPerSecond, float ticksPerSecond) {
    /** A frame outside real time: at the last tick exactly, with no rates measured. */
    public static Moment still(long frameNumber) {
        return new Moment(frameNumber, 1, 0, 0);
    }
}
