package dev.terrarium.engine.host;

import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.render.Fit;

/** How large a game is shown when nothing else says. */
@SuppressWarnings("exports") // It is exported only to modules that see the same packages.
public final class Sizes {
    /** The font's dots are too small to read at their own size. */
    private static final int CELL_SCALE = 2;

    /** A new window takes at most this much of the desktop, and a small game is enlarged up to the lower figure. */
    private static final double LARGEST_SHARE = 0.9;

    private static final int COMFORTABLE_SIDE = 960;
    private static final int LARGEST_IMAGE = 8192;

    private Sizes() {}

    /** The game at its natural size, or reduced if that is too large for an image. */
    public static Fit natural(DrawPort game) {
        return natural(game, LARGEST_IMAGE);
    }

    public static Fit natural(DrawPort game, int largestSide) {
        int scale = game.isOfCells() ? CELL_SCALE : 1;
        Fit fit = game.fitInto(
                Math.min(largestSide, game.pixelWidth() * scale), Math.min(largestSide, game.pixelHeight() * scale));
        return new Fit(fit.scale(), 0, 0, Math.max(1, fit.width()), Math.max(1, fit.height()));
    }

    /** A new window, on a desktop of a size. */
    public static Fit ofWindow(DrawPort game, int desktopWidth, int desktopHeight) {
        Fit natural = natural(game);
        int enlarged =
                game.isOfCells() ? 1 : Math.max(1, COMFORTABLE_SIDE / Math.max(natural.width(), natural.height()));
        return game.fitInto((int) Math.min(natural.width() * enlarged, desktopWidth * LARGEST_SHARE), (int)
                Math.min(natural.height() * enlarged, desktopHeight * LARGEST_SHARE));
    }
}
