package dev.terrarium.engine;

import dev.terrarium.engine.draw.Pen;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.text.Glyphs;
import java.util.function.IntFunction;

/** Draws the components that come in their tens of thousands, straight from their lanes. */
final class LanePainters {
    private LanePainters() {}

    static void boxes(Rows rows) {
        float[] widths = rows.floats(Box.class, "width");
        float[] heights = rows.floats(Box.class, "height");
        float[] strokes = rows.floats(Box.class, "stroke");
        int[] colors = rows.ints(Box.class, "color.code");
        int[] layers = rows.ints(Box.class, "layer");
        for (int row = rows.from; row < rows.to; row++) {
            rows.moveTo(row);
            rows.pen.enter(layers[row]);
            rows.pen.box(widths[row], heights[row], colors[row], strokes[row]);
        }
    }

    static void circles(Rows rows) {
        float[] radii = rows.floats(Circle.class, "radius");
        float[] strokes = rows.floats(Circle.class, "stroke");
        int[] colors = rows.ints(Circle.class, "color.code");
        int[] layers = rows.ints(Circle.class, "layer");
        for (int row = rows.from; row < rows.to; row++) {
            rows.moveTo(row);
            rows.pen.enter(layers[row]);
            rows.pen.circle(radii[row], colors[row], strokes[row]);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Equal names that are two objects only cost another look-up.
    static void animations(Rows rows, Reels reels, double now) {
        IntFunction<String> sets = rows.strings(Animated.class, "clips");
        IntFunction<String> clips = rows.strings(Animated.class, "clip");
        double[] starts = rows.lane(Animated.class, "since", double[].class);
        boolean[] flips = rows.lane(Animated.class, "flipX", boolean[].class);
        int[] tints = rows.ints(Animated.class, "tint.code");
        int[] layers = rows.ints(Animated.class, "layer");
        Reels.Reel reel = null;
        for (int row = rows.from; row < rows.to; row++) {
            if (reel == null || sets.apply(row) != sets.apply(row - 1) || clips.apply(row) != clips.apply(row - 1)) {
                reel = reels.of(sets.apply(row), clips.apply(row));
            }
            rows.moveTo(row);
            rows.pen.enter(layers[row]);
            reel.draw(rows.pen, now - starts[row], flips[row], tints[row]);
        }
    }

    static void sprites(Rows rows) {
        IntFunction<String> glyphs = rows.strings(Sprite.class, "glyph");
        int[] foregrounds = rows.ints(Sprite.class, "foreground.code");
        int[] backgrounds = rows.ints(Sprite.class, "background.code");
        int[] layers = rows.ints(Sprite.class, "layer");
        Pen pen = rows.pen;
        boolean ofCells = pen.camera().surface().ofCells();
        // Later rows mostly have higher indices and end up on top, so going backwards saves overdrawing.
        for (int row = rows.to - 1; row >= rows.from; row--) {
            rows.moveTo(row);
            pen.enter(layers[row]);
            if (!(ofCells
                    && backgrounds[row] == ColorCode.NONE
                    && pen.isCovered()
                    && glyphs.apply(row).length() == 1
                    && Glyphs.isPlain(glyphs.apply(row).charAt(0)))) {
                pen.glyph(0, 0, glyphs.apply(row), foregrounds[row], backgrounds[row], pen.depth());
            }
        }
    }
}
