package dev.terrarium.engine;

/**
 * A colour: the display's default, none, one of the 256 of the terminal palette, or 24-bit RGB. A display that lacks it
 * shows the nearest that it has.
 *
 * @param code the kind in the top byte and the value below it. Use the constants and the factories.
 */
public record Color(int code) {
    private static final int NONE_CODE = 1 << 24;
    private static final int PALETTE = 2 << 24;
    private static final int RGB = 3 << 24;
    private static final int VALUE = 0xFF_FFFF;
    /** The first sixteen colours as xterm has them. */
    private static final int[] NAMED_RGB = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF
    };

    /** The display's own foreground or background. */
    public static final Color DEFAULT = new Color(0);

    /** Nothing: what lies below shows through. As a foreground it leaves the glyph below too. */
    public static final Color NONE = new Color(NONE_CODE);

    public static final Color BLACK = palette(0);
    public static final Color RED = palette(1);
    public static final Color GREEN = palette(2);
    public static final Color YELLOW = palette(3);
    public static final Color BLUE = palette(4);
    public static final Color MAGENTA = palette(5);
    public static final Color CYAN = palette(6);
    public static final Color WHITE = palette(7);
    public static final Color BRIGHT_BLACK = palette(8);
    public static final Color BRIGHT_RED = palette(9);
    public static final Color BRIGHT_GREEN = palette(10);
    public static final Color BRIGHT_YELLOW = palette(11);
    public static final Color BRIGHT_BLUE = palette(12);
    public static final Color BRIGHT_MAGENTA = palette(13);
    public static final Color BRIGHT_CYAN = palette(14);
    public static final Color BRIGHT_WHITE = palette(15);

    /** Refuses a code that is no colour. */
    public Color {
        if (code >>> 8 != PALETTE >>> 8 && (code & ~VALUE) != RGB && (code & ~NONE_CODE) != 0) {
            throw notAColor(code);
        }
    }

    private static IllegalArgumentException notAColor(int code) {
        return new IllegalArgumentException(
                "0x" + Integer.toHexString(code) + " is not a colour's code. Use Color.rgb or Color.palette.");
    }

    /** An entry of the palette, from 0 to 255. The first sixteen follow the user's terminal theme. */
    public static Color palette(int index) {
        if (index < 0 || index > 255) {
            throw new IllegalArgumentException("A palette index is from 0 to 255, not " + index + ".");
        }
        return new Color(PALETTE | index);
    }

    /** The colour {@code 0xRRGGBB}. */
    public static Color rgb(int rgb) {
        if ((rgb & ~VALUE) != 0) {
            throw new IllegalArgumentException(
                    "An RGB colour is from 0x000000 to 0xFFFFFF, not 0x" + Integer.toHexString(rgb) + ".");
        }
        return new Color(RGB | rgb);
    }

    /** Whether it is an entry of the palette. */
    public boolean isPalette() {
        return (code & ~VALUE) == PALETTE;
    }

    /** Whether it is an RGB colour. */
    public boolean isRgb() {
        return (code & ~VALUE) == RGB;
    }

    /** Its index in the palette. Throws if it is not of the palette. */
    public int paletteIndex() {
        if (!isPalette()) {
            throw new IllegalStateException(this + " is not of the palette. Check isPalette first.");
        }
        return code & VALUE;
    }

    /** Its value as {@code 0xRRGGBB}, with xterm's values for the palette. Throws for {@link #DEFAULT} and {@link #NONE}. */
    public int toRgb() {
        if (isRgb()) {
            return code & VALUE;
        }
        if (!isPalette()) {
            throw new IllegalStateException(this + " has no RGB value of its own.");
        }
        int index = code & VALUE;
        if (index < 16) {
            return NAMED_RGB[index];
        }
        if (index >= 232) {
            return (8 + 10 * (index - 232)) * 0x010101;
        }
        int cube = index - 16;
        return cubeLevel(cube / 36) << 16 | cubeLevel(cube / 6 % 6) << 8 | cubeLevel(cube % 6);
    }

    private static int cubeLevel(int step) {
        return step == 0 ? 0 : 55 + 40 * step;
    }

    boolean isNone() {
        return code == NONE_CODE;
    }

    @Override
    public String toString() {
        if (isRgb()) {
            return "#" + Integer.toHexString(code).substring(1);
        }
        return isPalette() ? "palette(" + paletteIndex() + ")" : isNone() ? "NONE" : "DEFAULT";
    }
}
