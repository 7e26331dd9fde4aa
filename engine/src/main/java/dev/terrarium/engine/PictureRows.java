package dev.terrarium.engine;

import dev.terrarium.engine.draw.Frames;
import dev.terrarium.engine.draw.Pen;
import dev.terrarium.engine.render.ImageBlock;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Draws pictures straight from their lanes: a block at a time where the block is alike enough, and otherwise one by one. */
@SuppressWarnings("ReferenceEquality") // Equal names that are two objects only cost another look-up.
final class PictureRows {
    /** Long blocks read memory fastest, but in a short one a few odd rows slow fewer others. */
    private static final int MIXED_BLOCK = 512;

    private final Rows rows;
    private final Pen pen;
    private final ImageBlock block;
    private final IntFunction<String> images;
    private final IntFunction<Object> uncastImages;
    private final int[] frameWidths;
    private final int[] frameHeights;
    private final int[] margins;
    private final int[] spacings;
    private final int[] shown;
    private final float[] widths;
    private final float[] heights;
    private final boolean[] flipsX;
    private final boolean[] flipsY;
    private final int[] tints;
    private final int[] layers;
    private String image = "";
    private @Nullable Frames frames;

    PictureRows(Rows rows, ImageBlock block) {
        this.rows = rows;
        this.pen = rows.pen;
        this.block = block;
        images = rows.strings(Picture.class, "sheet.image");
        uncastImages = rows.objects(Picture.class, "sheet.image");
        frameWidths = rows.ints(Picture.class, "sheet.frameWidth");
        frameHeights = rows.ints(Picture.class, "sheet.frameHeight");
        margins = rows.ints(Picture.class, "sheet.margin");
        spacings = rows.ints(Picture.class, "sheet.spacing");
        shown = rows.ints(Picture.class, "frame");
        widths = rows.floats(Picture.class, "width");
        heights = rows.floats(Picture.class, "height");
        flipsX = rows.lane(Picture.class, "flipX", boolean[].class);
        flipsY = rows.lane(Picture.class, "flipY", boolean[].class);
        tints = rows.ints(Picture.class, "tint.code");
        layers = rows.ints(Picture.class, "layer");
    }

    void paint() {
        for (int from = rows.from; from < rows.to; from += ImageBlock.SIZE) {
            int to = Math.min(rows.to, from + ImageBlock.SIZE);
            if (suitABlock(from, to) && areAlike(from, to)) {
                paintAlike(from, to);
            } else {
                paintMixed(from, to);
            }
        }
    }

    private void paintMixed(int first, int end) {
        for (int from = first; from < end; from += MIXED_BLOCK) {
            int to = Math.min(end, from + MIXED_BLOCK);
            if (suitABlock(from, to)) {
                paintBlock(from, to);
            } else {
                paintEach(from, to);
            }
        }
    }

    private boolean suitABlock(int from, int to) {
        return Rows.isUniform(layers, from, to) && rows.suitABlock(from, to);
    }

    private boolean areAlike(int from, int to) {
        return Rows.isUniform(tints, from, to)
                && Rows.isUniform(widths, from, to)
                && Rows.isUniform(heights, from, to)
                && Rows.isUniform(flipsX, from, to)
                && Rows.isUniform(flipsY, from, to)
                && rows.haveOneStyle(from, to)
                && hasOneSheet(from, to);
    }

    private Frames framesOf(int row) {
        if (frames == null
                || images.apply(row) != image
                || !frames.isCut(frameWidths[row], frameHeights[row], margins[row], spacings[row])) {
            image = images.apply(row);
            frames = pen.sheets.framesOf(image, frameWidths[row], frameHeights[row], margins[row], spacings[row]);
        }
        return frames;
    }

    private void paintEach(int from, int to) {
        for (int row = from; row < to; row++) {
            rows.moveTo(row);
            pen.enter(layers[row]);
            pen.picture(
                    framesOf(row).regionOf(shown[row]),
                    flipsX[row] ? -widths[row] : widths[row],
                    flipsY[row] ? -heights[row] : heights[row],
                    pen.tint(tints[row]));
        }
    }

    private void paintAlike(int from, int to) {
        framesOf(from).regionsOf(shown, from, to, block.regions);
        block.alike = true;
        copyLooks(from, from + 1);
        send(from, to);
    }

    private void paintBlock(int from, int to) {
        if (hasOneSheet(from, to)) {
            framesOf(from).regionsOf(shown, from, to, block.regions);
        } else {
            for (int row = from; row < to; row++) {
                block.regions[row - from] = framesOf(row).regionOf(shown[row]);
            }
        }
        block.alike = false;
        copyLooks(from, to);
        send(from, to);
    }

    private void copyLooks(int from, int to) {
        copySizes(widths, flipsX, from, to, block.widths);
        copySizes(heights, flipsY, from, to, block.heights);
        pen.opacity = 1;
        if (Rows.isUniform(tints, from, to)) {
            Arrays.fill(block.tints, 0, to - from, pen.tint(tints[from]));
        } else {
            for (int row = from; row < to; row++) {
                block.tints[row - from] = pen.tint(tints[row]);
            }
        }
    }

    private void send(int from, int to) {
        pen.enter(layers[from]);
        rows.fill(block, from, to);
        pen.images(block, to - from);
    }

    private boolean hasOneSheet(int from, int to) {
        return hasOneImage(from, to)
                && Rows.isUniform(frameWidths, from, to)
                && Rows.isUniform(frameHeights, from, to)
                && Rows.isUniform(margins, from, to)
                && Rows.isUniform(spacings, from, to);
    }

    private boolean hasOneImage(int from, int to) {
        Object first = uncastImages.apply(from);
        for (int row = from; row < to; row++) {
            if (uncastImages.apply(row) != first) {
                return false;
            }
        }
        return true;
    }

    private static void copySizes(float[] sizes, boolean[] flips, int from, int to, float[] into) {
        System.arraycopy(sizes, from, into, 0, to - from);

        for (int row = from; row < to; row++) {
            if (flips[row]) {
                into[row - from] = -sizes[row];
            }
        }
    }
}
