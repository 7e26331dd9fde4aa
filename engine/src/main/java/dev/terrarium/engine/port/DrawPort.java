package dev.terrarium.engine.port;

import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.DrawList;
import java.util.function.BiConsumer;

/** A game, as a display draws it. */
public interface DrawPort {
    /** Whether its screen is of cells, and not of pixels. */
    boolean isOfCells();

    /** The screen's width in the draw list's pixels. */
    int pixelWidth();

    int pixelHeight();

    /** Whether a picture of it has a transparent background. */
    boolean hasClearGround();

    /** Notes where everything is, for frames that are drawn between the coming tick and the one before. */
    void rememberPositions();

    /** The frame for a display of pixels. The next frame reuses the list. */
    DrawList draw(Moment moment);

    /** The frame for a display of cells. A screen of pixels is scaled to fit, and one of cells comes whole. */
    CellGrid drawCells(Moment moment, int columns, int rows);

    /** Hands the running of each painter and overlay, with its name, to {@code watch}. */
    void watchPainters(BiConsumer<String, Runnable> watch);

    /** Runs every painter and overlay for a frame that nobody sees. What a painter throws is ignored. */
    void rehearseFrame(Moment moment);
}
