package dev.terrarium.engine.render;

/** The encoding behind {@code Color}: the kind in the top byte, and the value below it. */
public final class ColorCode {
    public static final int DEFAULT = 0;
    public static final int NONE = 1 << 24;
    public static final int PALETTE = 2 << 24;
    public static final int RGB = 3 << 24;
    public static final int VALUE = 0xFF_FFFF;

    /** What the default colours are where there is no terminal theme to follow. */
    public static final int DEFAULT_FOREGROUND_RGB = 0xD0D0D0;

    public static final int DEFAULT_BACKGROUND_RGB = 0x101014;

    /** The first sixteen colours as xterm has them. */
    private static final int[] NAMED_RGB = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF
    };

    private ColorCode() {}

    /** The colour as {@code 0xRRGGBB}, or {@code otherwise} if it has no value of its own. */
    public static int toRgb(int code, int otherwise) {
        int value = code & VALUE;
        if (code >= RGB) {
            return value;
        } else if (code < PALETTE) {
            return otherwise;
        } else if (value < 16) {
            return NAMED_RGB[value];
        } else if (value >= 232) {
            return (8 + 10 * (value - 232)) * 0x010101;
        }
        int cube = value - 16;
        return cubeLevel(cube / 36) << 16 | cubeLevel(cube / 6 % 6) << 8 | cubeLevel(cube % 6);
    }

    private static int cubeLevel(int step) {
        return step == 0 ? 0 : 55 + 40 * step;
    }

    /** A foreground colour with an opacity from 0 to 1, as {@code 0xAARRGGBB}. */
    public static int toArgb(int code, float opacity) {
        int alpha = code == NONE || !(opacity > 0) ? 0 : (int) (Math.min(opacity, 1) * 255 + 0.5f);
        return alpha << 24 | toRgb(code, DEFAULT_FOREGROUND_RGB);
    }

    /** Adds RGB to a colour, whose top byte stays as it is. */
    static int add(int color, int rgb) {
        return (color & 0xFF00_0000)
                | Math.min(0xFF_0000, (color & 0xFF_0000) + (rgb & 0xFF_0000))
                | Math.min(0xFF00, (color & 0xFF00) + (rgb & 0xFF00))
                | Math.min(0xFF, (color & 0xFF) + (rgb & 0xFF));
    }

    /** Multiplies two ARGB colours, channel by channel. */
    static int multiply(int one, int other) {
        int alpha = (one >>> 24) * (other >>> 24) / 255;
        int red = (one >> 16 & 0xFF) * (other >> 16 & 0xFF) / 255;
        int green = (one >> 8 & 0xFF) * (other >> 8 & 0xFF) / 255;
        int blue = (one & 0xFF) * (other & 0xFF) / 255;
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    /** Lays one RGB colour over another, with a weight from 0 to 255. */
    public static int mix(int under, int over, int weight) {
        int share = weight + (weight >> 7);
        int redBlue = ((over & 0xFF00FF) * share + (under & 0xFF00FF) * (256 - share)) >>> 8 & 0xFF00FF;
        int green = ((over & 0xFF00) * share + (under & 0xFF00) * (256 - share)) >>> 8 & 0xFF00;
        return redBlue | green;
    }
}
