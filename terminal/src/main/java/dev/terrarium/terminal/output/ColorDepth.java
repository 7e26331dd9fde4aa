package dev.terrarium.terminal.output;

import dev.terrarium.engine.Color;
import java.util.stream.IntStream;

/** The colours that a terminal has, and the nearest of them to any other. */
public enum ColorDepth {
    NONE,
    SIXTEEN,
    PALETTE,
    RGB;

    private static final int[] PALETTE_RGB =
            IntStream.range(0, 256).map(index -> Color.palette(index).toRgb()).toArray();
    private static final int CUBE_START = 16;
    private static final int GREY_START = 232;

    /** From the terminal's number of colours. Those that claim 8 understand the bright ones too, or ignore them. */
    public static ColorDepth of(int colors) {
        if (colors > 256) {
            return RGB;
        }
        return colors == 256 ? PALETTE : colors >= 8 ? SIXTEEN : NONE;
    }

    /** The code of the colour that the terminal is sent in place of this one. */
    int resolve(Color color) {
        if (this == NONE) {
            return Color.DEFAULT.code();
        }
        if (this == SIXTEEN && (color.isRgb() || (color.isPalette() && color.paletteIndex() >= CUBE_START))) {
            return Color.palette(nearestNamed(color.toRgb())).code();
        }
        return this == PALETTE && color.isRgb()
                ? Color.palette(nearestFixed(color.toRgb())).code()
                : color.code();
    }

    // By distance alone most mid-tones would come out grey, so a colour that has a hue keeps one.
    private static int nearestNamed(int rgb) {
        int most = Math.max(red(rgb), Math.max(green(rgb), blue(rgb)));
        int least = Math.min(red(rgb), Math.min(green(rgb), blue(rgb)));
        boolean hasHue = most - least > 48;
        int best = -1;
        for (int index = 0; index < CUBE_START; index++) {
            boolean grey = index % 8 == 0 || index % 8 == 7;
            if (grey != hasHue && (best < 0 || distance(rgb, index) < distance(rgb, best))) {
                best = index;
            }
        }
        return best;
    }

    // The first sixteen are left out, since a theme may have changed them.
    private static int nearestFixed(int rgb) {
        int cube = CUBE_START + 36 * cubeStep(red(rgb)) + 6 * cubeStep(green(rgb)) + cubeStep(blue(rgb));
        int grey = GREY_START + Math.min(23, Math.max(0, (red(rgb) + green(rgb) + blue(rgb) - 9) / 30));
        return distance(rgb, grey) < distance(rgb, cube) ? grey : cube;
    }

    /** The cube's levels are 0, 95, 135, 175, 215 and 255. */
    private static int cubeStep(int level) {
        return level < 48 ? 0 : Math.max(1, (level - 35) / 40);
    }

    private static int distance(int rgb, int index) {
        int other = PALETTE_RGB[index];
        int red = red(rgb) - red(other);
        int green = green(rgb) - green(other);
        int blue = blue(rgb) - blue(other);
        return red * red + green * green + blue * blue;
    }

    private static int red(int rgb) {
        return rgb >> 16;
    }

    private static int green(int rgb) {
        return rgb >> 8 & 0xFF;
    }

    private static int blue(int rgb) {
        return rgb & 0xFF;
    }
}
