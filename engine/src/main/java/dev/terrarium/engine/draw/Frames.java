package dev.terrarium.engine.draw;

import dev.terrarium.engine.port.AssetException;
import dev.terrarium.engine.render.Region;
import dev.terrarium.engine.render.Regions;
import org.jspecify.annotations.Nullable;

/** An image that is cut into frames of one size. Each becomes a region when it is first drawn. */
public final class Frames {
    /** Another cut of the same image. */
    final @Nullable Frames next;

    private final String name;
    private final int width;
    private final int height;
    private final int margin;
    private final int spacing;
    private final Region image;
    private final Regions regions;
    private final int columns;

    /** Each region's number plus 1, or 0. */
    private final int[] numbers;

    Frames(
            String name,
            int width,
            int height,
            int margin,
            int spacing,
            Region image,
            Regions regions,
            @Nullable Frames next) {
        this.name = name;
        this.width = width;
        this.height = height;
        this.margin = margin;
        this.spacing = spacing;
        this.image = image;
        this.regions = regions;
        this.next = next;
        this.columns = fitting(image.width(), width);
        this.numbers = new int[columns * fitting(image.height(), height)];
    }

    private int fitting(int length, int frameLength) {
        return (int) Math.max(0, (length - 2L * margin + spacing) / ((long) frameLength + spacing));
    }

    public boolean isCut(int frameWidth, int frameHeight, int border, int gap) {
        return ((width ^ frameWidth) | (height ^ frameHeight) | (margin ^ border) | (spacing ^ gap)) == 0;
    }

    public int regionOf(int frame) {
        int number = frame >= 0 && frame < numbers.length ? numbers[frame] : 0;
        return number > 0 ? number - 1 : add(frame);
    }

    /** Puts the regions of some rows' frames at the start of an array. */
    public void regionsOf(int[] frames, int from, int to, int[] into) {
        int[] known = numbers;
        int missing = 0;
        for (int row = from; row < to; row++) {
            int frame = frames[row];
            int region = (frame >= 0 && frame < known.length ? known[frame] : 0) - 1;
            into[row - from] = region;
            missing |= region;
        }
        for (int row = from; missing < 0 && row < to; row++) {
            into[row - from] = regionOf(frames[row]);
        }
    }

    private int add(int frame) {
        if (frame < 0 || frame >= numbers.length) {
            throw new AssetException(
                    name,
                    "has no frame " + frame + ": it is " + image.width() + "x" + image.height() + ", which holds "
                            + numbers.length + " frames of " + width + "x" + height + ".");
        }
        int x = margin + frame % columns * (width + spacing);
        int y = margin + frame / columns * (height + spacing);
        numbers[frame] = regions.add(new Region(image.bitmap(), x, y, width, height, false, image.smooth())) + 1;
        return numbers[frame] - 1;
    }
}
