package dev.terrarium.engine.port;

import dev.terrarium.engine.render.Bitmap;

/** A platform's font engine. A font is an asset's name, or one of the two constants. Lengths are for a font of size 1, unless a size is given. */
public interface Fonts {
    String REGULAR = "";
    String BOLD = ":bold";

    /** How far the baseline lies below the middle of a line. */
    float baselineOf(String font);

    float widthOf(String font, String text);

    /** Paints text in white on a clear image, starting at a point of the baseline. What the font lacks comes from the platform's own. */
    Bitmap paint(String font, float size, String text, int width, int height, float x, int y);
}
