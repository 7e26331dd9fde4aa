package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/**
 * Draws a picture as a panel of any size. Its corners keep their shape, its edges stretch along, and its middle stretches both ways.
 *
 * @param picture has the panel's size, tint and layer
 * @param border how many of the frame's pixels each edge has
 * @param borderSize how wide each edge is drawn, in the world's units
 */
@Component(name = "terrarium.NineSlice")
public record NineSlice(Picture picture, int border, float borderSize) {
    /** Refuses a border that leaves no middle. */
    public NineSlice {
        if (border < 1
                || 2L * border
                        >= Math.min(
                                picture.sheet().frameWidth(), picture.sheet().frameHeight())) {
            throw new IllegalArgumentException("A frame of " + picture.sheet().frameWidth() + "x"
                    + picture.sheet().frameHeight() + " cannot have a border of " + border
                    + ". It is at least 1, and leaves a middle.");
        }
    }

    /** A panel whose border has one unit for each pixel. */
    public static NineSlice of(Picture picture, int border) {
        return new NineSlice(picture, border, border);
    }
}
