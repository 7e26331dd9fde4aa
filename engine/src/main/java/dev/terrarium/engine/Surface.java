package dev.terrarium.engine;

import dev.terrarium.engine.render.DrawList;

/** A game's screen: its size in units, and whether those are cells or pixels. */
record Surface(Size size, boolean ofCells) {
    int unitWidth() {
        return ofCells ? DrawList.CELL_WIDTH : 1;
    }

    int unitHeight() {
        return ofCells ? DrawList.CELL_HEIGHT : 1;
    }

    Size pixels() {
        return new Size(size.width() * unitWidth(), size.height() * unitHeight());
    }

    /** How far the origin lies inside the top left corner, in units. */
    float inset() {
        return ofCells ? 0.5f : 0;
    }

    /** Where a camera's position is shown. Among cells it is a cell's centre, so that glyphs and shapes line up. */
    Position middle() {
        return ofCells
                ? new Position(size.width() >> 1, size.height() >> 1)
                : new Position(size.width() / 2f, size.height() / 2f);
    }
}
