package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.IntGrid;
import java.util.List;

/**
 * Draws a grid of any {@link Tile}s, as a level has them, with the first cell centred on the entity's {@link Position}. For the
 * frames of one sheet, a {@link TileMap} is simpler.
 *
 * @param cells positions in the palette; any other number draws nothing
 * @param tint multiplies the colours of images; {@link Color#NONE} leaves them as they are
 * @param leftwards whether a row is drawn from the right, which decides how large tiles overlap
 * @param upwards whether the rows are drawn from the bottom
 */
@Component(name = "terrarium.TileLayer")
public record TileLayer(
        IntGrid cells,
        List<Tile> palette,
        float tileWidth,
        float tileHeight,
        Color tint,
        boolean leftwards,
        boolean upwards,
        int layer) {
    /** Untinted tiles in layer 0. */
    public static TileLayer of(IntGrid cells, List<Tile> palette, float tileWidth, float tileHeight) {
        return new TileLayer(cells, palette, tileWidth, tileHeight, Color.NONE, false, false, 0);
    }

    /** These tiles in another layer. */
    public TileLayer withLayer(int newLayer) {
        return new TileLayer(cells, palette, tileWidth, tileHeight, tint, leftwards, upwards, newLayer);
    }
}
