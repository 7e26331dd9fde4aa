package dev.terrarium.engine.render;

/**
 * Adds many images of one layer to a draw list at once. It gives what {@link DrawList#image} would, in a few short loops whose arrays
 * stay in registers and in the cache. The caller fills the arrays, from 0, and sets the fields.
 */
public final class ImageBlock {
    public static final int SIZE = 512;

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

    public ImageBlock() {}

    /** Works the left and right edges out. {@code pivot} is the share of each width that lies before its place. */
    public void placeAcross(int count, double pivot, double perUnit, double origin) {
        place(count, xs, widths, pivot, perUnit, origin, lefts, rights);
    }

    public void placeDown(int count, double pivot, double perUnit, double origin) {
        place(count, ys, heights, pivot, perUnit, origin, tops, bottoms);
    }

    private static void place(
            int count,
            float[] places,
            float[] sizes,
            double pivot,
            double perUnit,
            double origin,
            float[] starts,
            float[] ends) {
        for (int i = 0; i < count; i++) {
            starts[i] = (float) ((places[i] - pivot * sizes[i]) * perUnit + origin);
            ends[i] = (float) ((places[i] + (1 - pivot) * sizes[i]) * perUnit + origin);
        }
    }

    public void addTo(DrawList list, int count) {
        Marks marks = list.marks;
        marks.makeRoom(count);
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
                words[at + Marks.STYLE] = list.style
                        | list.regions.plainness(
                                regions[i], (right - left) * list.density, (bottom - top) * list.density);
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
