package dev.terrarium.engine.grid;

import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Position;

/** How large a {@link Cell} is drawn, in units. Without this resource it is 1 by 1. In a terminal, 2 by 1 looks square. */
@Resource(name = "terrarium.CellSize")
public record CellSize(float width, float height) {
    /** Refuses a side that is not positive. */
    public CellSize {
        if (!(width > 0 && height > 0)) {
            throw new IllegalArgumentException("A cell's sides are above 0, not " + width + " and " + height + ".");
        }
    }

    /** The world's own, or 1 by 1. */
    public static CellSize of(World world) {
        return world.findResource(CellSize.class).orElse(new CellSize(1, 1));
    }

    /** Where a cell is drawn. The cell (0, 0) is at the origin. */
    public Position positionOf(Cell cell) {
        return new Position(cell.x() * width, cell.y() * height);
    }

    /** The cell that is drawn nearest to a position. */
    public Cell cellAt(Position position) {
        return new Cell((int) Math.floor(position.x() / width + 0.5), (int) Math.floor(position.y() / height + 0.5));
    }
}
