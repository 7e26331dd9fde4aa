package dev.terrarium.engine;

import dev.terrarium.engine.render.CellGrid;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A picture of a game as a terminal shows it. The game reuses its cells, so it is valid until the next {@link Game#draw}. */
public final class Frame {
    private final CellGrid grid;

    Frame(CellGrid grid) {
        this.grid = grid;
    }

    /** The width in cells. */
    public int columns() {
        return grid.columns();
    }

    /** The height in cells. */
    public int rows() {
        return grid.rows();
    }

    /** A cell's glyph: a space if it is blank, and empty if it is the right half of a wide glyph. */
    public String glyph(int column, int row) {
        return grid.glyph(cell(column, row));
    }

    /** The colour of a cell's glyph. */
    public Color foreground(int column, int row) {
        return new Color(grid.foreground(cell(column, row)));
    }

    /** The colour behind a cell's glyph. */
    public Color background(int column, int row) {
        return new Color(grid.background(cell(column, row)));
    }

    /** The glyphs, a string for each row. */
    public List<String> lines() {
        return IntStream.range(0, rows())
                .mapToObj(row -> IntStream.range(0, columns())
                        .mapToObj(column -> glyph(column, row))
                        .collect(Collectors.joining()))
                .toList();
    }

    private int cell(int column, int row) {
        return Objects.checkIndex(row, rows()) * columns() + Objects.checkIndex(column, columns());
    }
}
