package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.engine.Position;

/** A grid of walls and platforms, with the first tile centred on the entity's {@link Position}. It acts as one {@link Solid} with no seams. */
@Component(name = "terrarium.SolidTiles")
public record SolidTiles(IntGrid tiles, float tileWidth, float tileHeight, int layers) {
    /** A tile that stops nothing. */
    public static final int OPEN = 0;
    /** A wall. */
    public static final int WALL = 1;
    /** A tile that acts as if {@link OneWay}. */
    public static final int PLATFORM = 2;

    /** Refuses a tile size that is not positive. */
    public SolidTiles {
        if (!(tileWidth > 0 && tileHeight > 0)) {
            throw new IllegalArgumentException(
                    "A tile's sides are above 0, not " + tileWidth + " and " + tileHeight + ".");
        }
    }

    /** Tiles in layer 1. */
    public static SolidTiles of(IntGrid tiles, float tileWidth, float tileHeight) {
        return new SolidTiles(tiles, tileWidth, tileHeight, 1);
    }
}
