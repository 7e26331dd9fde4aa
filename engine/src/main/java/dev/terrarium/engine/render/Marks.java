package dev.terrarium.engine.render;

import java.util.Arrays;

/** Shapes, images and free text, in arrays that are reused from frame to frame. */
final class Marks {
    enum Kind {
        BOX,
        CIRCLE,
        /** From (x, y) to (x + width, y + height). */
        LINE,
        IMAGE,
        /** Its width and height are those of one cell. */
        TEXT
    }

    static final int FLIP_X = 1;
    static final int FLIP_Y = 2;

    Kind[] kinds = new Kind[0];
    float[] x = new float[0];
    float[] y = new float[0];
    float[] width = new float[0];
    float[] height = new float[0];
    float[] stroke = new float[0];
    /** ARGB for a shape or an image's tint; a colour code for text. */
    int[] color = new int[0];
    /** An image's flips, or the colour code of a text's background. */
    int[] detail = new int[0];

    long[] depth = new long[0];
    /** A {@link Region} or a {@code String}. */
    Object[] content = new Object[0];

    int size;

    private final DepthSort sort = new DepthSort();

    int add(Kind kind, float left, float top, float w, float h, float strokeWidth, int ink, long markDepth) {
        if (size == kinds.length) {
            grow(Math.max(256, size * 2));
        }
        kinds[size] = kind;
        x[size] = left;
        y[size] = top;
        width[size] = w;
        height[size] = h;
        stroke[size] = strokeWidth;
        color[size] = ink;
        depth[size] = markDepth;
        return size++;
    }

    private void grow(int capacity) {
        kinds = Arrays.copyOf(kinds, capacity);
        x = Arrays.copyOf(x, capacity);
        y = Arrays.copyOf(y, capacity);
        width = Arrays.copyOf(width, capacity);
        height = Arrays.copyOf(height, capacity);
        stroke = Arrays.copyOf(stroke, capacity);
        color = Arrays.copyOf(color, capacity);
        detail = Arrays.copyOf(detail, capacity);
        depth = Arrays.copyOf(depth, capacity);
        content = Arrays.copyOf(content, capacity);
    }

    /** The marks' numbers from back to front. Equal depths stay in the order added. */
    int[] backToFront() {
        return sort.order(depth, size);
    }
}
