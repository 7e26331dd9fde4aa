package dev.terrarium.engine;

import java.util.List;

/** What one cell of a {@link TileLayer} shows. */
public sealed interface Tile {
    /** A solid colour. */
    record Fill(Color color) implements Tile {}

    /** A glyph. */
    record Glyph(String glyph, Color foreground, Color background) implements Tile {}

    /**
     * A picture, which stands on its cell's bottom left corner and may be larger than the cell.
     *
     * @param frames shown in turn, by the world's time
     * @param transposed whether x and y are swapped, which comes before the flips
     */
    record Image(
            List<Part> frames,
            float width,
            float height,
            float offsetX,
            float offsetY,
            boolean flipX,
            boolean flipY,
            boolean transposed)
            implements Tile {
        /** Refuses a picture with no frame. */
        public Image {
            if (frames.isEmpty()) {
                throw new IllegalArgumentException("A tile's image needs at least one frame.");
            }
        }
    }

    /**
     * A rectangle of an image asset, as one frame of an {@link Image}.
     *
     * @param transparent the colour that is not drawn, or {@link Color#NONE}
     */
    record Part(String image, int x, int y, int width, int height, Color transparent, int milliseconds) {}
}
