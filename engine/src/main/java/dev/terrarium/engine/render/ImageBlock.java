package dev.terrarium.engine.render;

/**
 * Adds many images of one layer to a draw list at once. It gives what {@link DrawList#image} would, in a few short loops whose arrays
 * stay in registers and in the cache. The caller fills the arrays, from 0, and sets the fields.
 */
public final class ImageBlock {
    public static final int SIZE = 8192;

    /** Without their signs, floats are in the order of their bits, with NaN last. */
    private static final int LARGEST_ANGLE_BITS = Float.floatToRawIntBits(DrawList.LARGEST_ANGLE);

    public final int[] regions = new int[SIZE];
    public final int[] tints = new int[SIZE];
    public final long[] depths = new long[SIZE];

    /** Each image's place and angle, in the world. */
    public final float[] xs = new float[SIZE];

    public final float[] ys = new float[SIZE];
    public final float[] angles = new float[SIZE];

    /** Each image's size in the world, which is negative if it is mirrored. */
    public final float[] widths = new float[SIZE];

    public final float[] heights = new float[SIZE];

    private final float[] lefts = new float[SIZE];
    private final float[] tops = new float[SIZE];
    private final float[] rights = new float[SIZE];
    private final float[] bottoms = new float[SIZE];

    /** Whether all are frames of one sheet, with the size and the tint of the first. The others' sizes and tints are then not read. */
    public boolean alike;

    public final Axis across = new Axis();
    public final Axis down = new Axis();

    /** How the world lies on the screen, in one direction. */
    public static final class Axis {
        private double pivot;
        private double perUnit;
        private double origin;

        private Axis() {}

        /** {@code newPivot} is the share of an image that lies before its place. */
        public void set(double newPivot, double newPerUnit, double newOrigin) {
            pivot = newPivot;
            perUnit = newPerUnit;
            origin = newOrigin;
        }
    }

    public ImageBlock() {}

    public void addTo(DrawList list, int count) {
        list.marks.makeRoom(count);
        if (alike) {
            addAlike(list, count);
        } else {
            place(count, xs, widths, across, lefts, rights);
            place(count, ys, heights, down, tops, bottoms);
            addEach(list, count);
        }
    }

    private static void place(int count, float[] places, float[] sizes, Axis axis, float[] starts, float[] ends) {
        double pivot = axis.pivot;
        double perUnit = axis.perUnit;
        double origin = axis.origin;
        for (int i = 0; i < count; i++) {
            starts[i] = (float) ((places[i] - pivot * sizes[i]) * perUnit + origin);
            ends[i] = (float) ((places[i] + (1 - pivot) * sizes[i]) * perUnit + origin);
        }
    }

    /** All that depends on the size and the tint is worked out once. What is left to ask of each image is where it is. */
    private void addAlike(DrawList list, int count) {
        double width = widths[0] * across.perUnit;
        double height = heights[0] * down.perUnit;
        int tint = tints[0];
        double reach = Math.abs(width) + Math.abs(height);
        if (!(width * height != 0
                && Math.max(Math.abs(width), Math.abs(height)) < DrawList.LARGEST_MARK
                && tint >>> 24 != 0)) {
            return;
        }
        int style = list.styleOf(regions[0], (float) width, (float) height, tint);
        Window clip = list.clip(style >>> Marks.CLIP_SHIFT);
        // However an image is turned or mirrored, no part of it is further than the reach from its corner.
        double middleX = (clip.left() + clip.right()) / 2.0;
        double middleY = (clip.top() + clip.bottom()) / 2.0;
        double reachX = clip.right() - middleX + reach;
        double reachY = clip.bottom() - middleY + reach;
        double perX = across.perUnit;
        double perY = down.perUnit;
        double leftAtZero = across.origin - across.pivot * width;
        double topAtZero = down.origin - down.pivot * height;
        int[] words = list.marks.words;
        long[] kept = list.marks.depths;
        int mark = list.marks.size;
        for (int i = 0; i < count; i++) {
            double left = xs[i] * perX + leftAtZero;
            double top = ys[i] * perY + topAtZero;
            int angle = Float.floatToRawIntBits(angles[i]);
            if ((angle & Integer.MAX_VALUE) > LARGEST_ANGLE_BITS) {
                if (!Float.isFinite(angles[i])) {
                    continue;
                }
                angle = DrawList.bitsOfAngle(angles[i]);
            }
            if (Math.abs(left - middleX) < reachX && Math.abs(top - middleY) < reachY) {
                int at = mark * Marks.WORDS;
                words[at + Marks.STYLE] = style;
                words[at] = Float.floatToRawIntBits((float) left);
                words[at + 1] = Float.floatToRawIntBits((float) top);
                words[at + 2] = Float.floatToRawIntBits((float) (left + width));
                words[at + 3] = Float.floatToRawIntBits((float) (top + height));
                words[at + Marks.ANGLE] = angle;
                words[at + Marks.DETAIL] = regions[i];
                words[at + Marks.COLOR] = tint;
                kept[mark++] = depths[i];
            }
        }
        list.marks.size = mark;
    }

    private void addEach(DrawList list, int count) {
        Marks marks = list.marks;
        int[] words = marks.words;
        long[] kept = marks.depths;
        int mark = marks.size;
        for (int i = 0; i < count; i++) {
            float left = lefts[i];
            float top = tops[i];
            float right = rights[i];
            float bottom = bottoms[i];
            if (list.shows(left, top, right, bottom, angles[i], tints[i]) && widths[i] * heights[i] != 0) {
                int at = mark * Marks.WORDS;
                words[at + Marks.STYLE] = list.styleOf(regions[i], right - left, bottom - top, tints[i]);
                words[at] = Float.floatToRawIntBits(left);
                words[at + 1] = Float.floatToRawIntBits(top);
                words[at + 2] = Float.floatToRawIntBits(right);
                words[at + 3] = Float.floatToRawIntBits(bottom);
                words[at + Marks.ANGLE] = DrawList.bitsOfAngle(angles[i]);
                words[at + Marks.DETAIL] = regions[i];
                words[at + Marks.COLOR] = tints[i];
                kept[mark++] = depths[i];
            }
        }
        marks.size = mark;
    }
}
