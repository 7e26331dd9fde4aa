package dev.terrarium.engine.geometry;

import java.util.Arrays;

/**
 * The boxes that an index is made of, and the bits that say which can meet. Two meet if each one's mask has a bit of the other's layers, and they
 * share no excuse. Being a wall is an excuse, for example, since two walls have no contact.
 */
public final class Boxes {
    /** The last group takes all that are left over. */
    static final int GROUPS = 16;

    public int count;
    public float[] lefts = new float[0];
    public float[] tops = new float[0];
    public float[] rights = new float[0];
    public float[] bottoms = new float[0];
    public int[] layers = new int[0];
    public int[] masks = new int[0];
    public int[] excuses = new int[0];

    byte[] groups = new byte[0];
    final int[] groupSizes = new int[GROUPS];
    final int[] groupFirsts = new int[GROUPS];

    public void ensure(int needed) {
        if (needed > lefts.length) {
            int capacity = needed + needed / 2;
            lefts = Arrays.copyOf(lefts, capacity);
            tops = Arrays.copyOf(tops, capacity);
            rights = Arrays.copyOf(rights, capacity);
            bottoms = Arrays.copyOf(bottoms, capacity);
            layers = Arrays.copyOf(layers, capacity);
            masks = Arrays.copyOf(masks, capacity);
            excuses = Arrays.copyOf(excuses, capacity);
            groups = new byte[capacity];
        }
    }

    /** Adds one whose mask meets everything. */
    public void add(float left, float top, float right, float bottom, int itsLayers) {
        ensure(count + 1);
        place(count, left, top, right, bottom);
        layers[count] = itsLayers;
        masks[count] = -1;
        excuses[count++] = 0;
    }

    public void place(int box, float left, float top, float right, float bottom) {
        lefts[box] = left;
        tops[box] = top;
        rights[box] = right;
        bottoms[box] = bottom;
    }

    /** Makes a box cover a move as well. */
    public void stretch(int box, float moveX, float moveY) {
        lefts[box] += Math.min(0, moveX);
        rights[box] += Math.max(0, moveX);
        tops[box] += Math.min(0, moveY);
        bottoms[box] += Math.max(0, moveY);
    }

    public boolean meet(int one, int other) {
        // One branch in place of three. Among mixed layers the first of those could not be predicted.
        return (signIfAny(layers[one] & masks[other])
                        & signIfAny(layers[other] & masks[one])
                        & ~signIfAny(excuses[one] & excuses[other]))
                < 0;
    }

    /** Negative if any bit is set, and else zero. */
    private static int signIfAny(int bits) {
        return bits | -bits;
    }

    /** Puts boxes with the same bits into one group, and returns the number of groups. */
    int group() {
        Arrays.fill(groupSizes, 0);
        int known = 0;
        for (int from = 0, to = 1; from < count; from = to++) {
            while (to < count && areAlike(from, to)) {
                to++;
            }
            int group = 0;
            while (group < known && group < GROUPS - 1 && !areAlike(from, groupFirsts[group])) {
                group++;
            }
            if (group == known) {
                groupFirsts[known++] = from;
            }
            Arrays.fill(groups, from, to, (byte) group);
            groupSizes[group] += to - from;
        }
        return known;
    }

    private boolean areAlike(int one, int other) {
        return layers[one] == layers[other] && masks[one] == masks[other] && excuses[one] == excuses[other];
    }

    /** Becomes a copy, and returns whether it was one already. */
    boolean copy(Boxes other) {
        int n = other.count;
        if (count == n
                && Arrays.equals(lefts, 0, n, other.lefts, 0, n)
                && Arrays.equals(tops, 0, n, other.tops, 0, n)
                && Arrays.equals(rights, 0, n, other.rights, 0, n)
                && Arrays.equals(bottoms, 0, n, other.bottoms, 0, n)
                && Arrays.equals(layers, 0, n, other.layers, 0, n)
                && Arrays.equals(masks, 0, n, other.masks, 0, n)
                && Arrays.equals(excuses, 0, n, other.excuses, 0, n)) {
            return true;
        }
        ensure(n);
        count = n;
        System.arraycopy(other.lefts, 0, lefts, 0, n);
        System.arraycopy(other.tops, 0, tops, 0, n);
        System.arraycopy(other.rights, 0, rights, 0, n);
        System.arraycopy(other.bottoms, 0, bottoms, 0, n);
        System.arraycopy(other.layers, 0, layers, 0, n);
        System.arraycopy(other.masks, 0, masks, 0, n);
        System.arraycopy(other.excuses, 0, excuses, 0, n);
        return false;
    }
}
