package dev.terrarium.engine.render;

/**
 * A screen scaled, in proportion, into the middle of a display's pixels.
 *
 * @param scale the display's pixels for each of the screen's
 */
public record Fit(float scale, int left, int top, int width, int height) {
    /** With {@code wholeSteps}, it is enlarged only by a whole number, which keeps a cell grid crisp. */
    public static Fit of(int screenWidth, int screenHeight, int roomWidth, int roomHeight, boolean wholeSteps) {
        float largest = Math.min((float) roomWidth / screenWidth, (float) roomHeight / screenHeight);
        float scale = wholeSteps && largest > 1 ? (int) largest : largest;
        int width = Math.min(roomWidth, Math.round(screenWidth * scale));
        int height = Math.min(roomHeight, Math.round(screenHeight * scale));
        return new Fit(scale, (roomWidth - width) / 2, (roomHeight - height) / 2, width, height);
    }

    /** How far across the screen a place on the display is: 0 at its left edge and 1 at its right. */
    public float across(double x) {
        return (float) ((x - left) / Math.max(1, width));
    }

    public float down(double y) {
        return (float) ((y - top) / Math.max(1, height));
    }
}
