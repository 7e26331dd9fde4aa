package dev.terrarium.engine;

import dev.terrarium.ecs.Chunk;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import java.util.function.IntFunction;

/** Draws every entity that has a {@link Position} and a {@link Sprite}. */
final class SpritePainter {
    /** Further left than any text reaches. Adding it makes a cast round down, which is quicker than Math.floor. */
    private static final int MARGIN = 1 << 20;

    private final Query sprites;

    SpritePainter(World world) {
        sprites = world.query(Position.class, Sprite.class);
    }

    void paint(Frame frame) {
        sprites.forEachChunk(chunk -> paint(chunk, frame));
    }

    private void paint(Chunk chunk, Frame frame) {
        float[] xs = chunk.lane(Position.class, "x", float[].class);
        float[] ys = chunk.lane(Position.class, "y", float[].class);
        IntFunction<String> glyphs = chunk.references(Sprite.class, "glyph", String.class);
        int[] foregrounds = chunk.lane(Sprite.class, "foreground.code", int[].class);
        int[] backgrounds = chunk.lane(Sprite.class, "background.code", int[].class);
        int[] layers = chunk.lane(Sprite.class, "layer", int[].class);
        // Later rows mostly have higher indices and end up on top, so going backwards saves overdrawing.
        for (int row = chunk.to() - 1; row >= chunk.from(); row--) {
            double x = xs[row] + 0.5;
            double y = ys[row] + 0.5;
            // Written so that NaN fails it.
            if (x > -MARGIN && x < frame.columns() && y >= 0 && y < frame.rows()) {
                long depth = Frame.depth(layers[row], chunk.entity(row).index());
                frame.put(
                        (int) (x + MARGIN) - MARGIN,
                        (int) y,
                        glyphs.apply(row),
                        foregrounds[row],
                        backgrounds[row],
                        depth);
            }
        }
    }
}
