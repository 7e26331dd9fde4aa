package dev.terrarium.engine.level.data;

import dev.terrarium.ecs.IntGrid;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Tile;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A whole level. Lengths are in its own units: pixels, or for a level of glyphs, cells.
 *
 * @param ofGlyphs whether it is a text map or a REXPaint picture
 * @param layers from back to front
 * @param images the contents of the images that its tiles name
 */
public record LevelData(
        String name,
        Area area,
        float tileWidth,
        float tileHeight,
        boolean ofGlyphs,
        Color background,
        Map<String, Object> properties,
        List<Layer> layers,
        Map<String, byte[]> images) {
    /** The most cells in all of a level's layers. */
    public static final int MOST_CELLS = 1 << 24;

    /** A rectangle, by its top left corner. */
    public record Area(float left, float top, float width, float height) {}

    /** What a layer of either kind has, with what it inherits from its groups. */
    public record Style(String name, boolean visible, float opacity, Color tint, Map<String, Object> properties) {
        public static final Style PLAIN = new Style("", true, 1, Color.NONE, Map.of());
    }

    /** Tiles or objects. */
    public sealed interface Layer {
        Style style();
    }

    /**
     * A grid, by its top left corner.
     *
     * @param cells positions in the palette, or -1
     */
    public record Grid(
            Style style, float left, float top, IntGrid cells, List<Kind> palette, boolean leftwards, boolean upwards)
            implements Layer {}

    /** Objects, from back to front. */
    public record Things(Style style, List<Thing> things) implements Layer {}

    /**
     * What a cell or an object is.
     *
     * @param glyph empty unless the level is of glyphs
     * @param type its class in the editor, or empty
     * @param place where in a text map it first stands, for an error if the legend lacks it; otherwise empty
     */
    public record Kind(Optional<Tile> look, String glyph, String type, Map<String, Object> properties, String place) {}

    /**
     * An object.
     *
     * @param outline the corners of a polygon or a line, in the level
     */
    public record Thing(
            int id,
            String name,
            Kind kind,
            Position centre,
            float width,
            float height,
            float rotation,
            String shape,
            List<Position> outline,
            boolean visible) {}
}
