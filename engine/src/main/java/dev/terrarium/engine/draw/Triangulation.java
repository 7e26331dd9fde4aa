package dev.terrarium.engine.draw;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Cuts a polygon into triangles by clipping its ears. One whose edges cross is cut up somehow. */
public final class Triangulation {
    private Triangulation() {}

    /** Four numbers for each triangle: its corners, and a bit for each of its edges that is the polygon's own. {@code points} has pairs of x and y. */
    public static int[] of(float[] points) {
        int count = points.length / 2;
        int[] next = new int[count];
        Arrays.setAll(next, corner -> (corner + 1) % count);
        double area = 0;
        for (int corner = 1; corner + 1 < count; corner++) {
            area += cross(points, 0, corner, corner + 1);
        }
        IntStream.Builder triangles = IntStream.builder();
        int a = 0;
        for (int left = count, tried = 0; left > 2; ) {
            int b = next[a];
            int c = next[b];
            double bend = cross(points, a, b, c) * area;
            if (bend == 0 || tried > left || (bend > 0 && holdsNoCorner(points, next, a, area))) {
                if (bend > 0) {
                    triangles
                            .add(a)
                            .add(b)
                            .add(c)
                            .add(outer(points, a, b) | outer(points, b, c) << 1 | outer(points, c, a) << 2);
                }
                next[a] = c;
                left--;
                tried = 0;
            } else {
                tried++;
            }
            a = next[a];
        }
        return triangles.build().toArray();
    }

    /** An edge is the polygon's own if every corner that it passes over lies on it. */
    private static int outer(float[] points, int from, int to) {
        int count = points.length / 2;
        for (int corner = (from + 1) % count; corner != to; corner = (corner + 1) % count) {
            if (cross(points, from, to, corner) != 0) {
                return 0;
            }
        }
        return 1;
    }

    private static boolean holdsNoCorner(float[] points, int[] next, int a, double area) {
        int b = next[a];
        int c = next[b];
        for (int other = next[c]; other != a; other = next[other]) {
            if (cross(points, a, b, other) * area > 0
                    && cross(points, b, c, other) * area > 0
                    && cross(points, c, a, other) * area >= 0) {
                return false;
            }
        }
        return true;
    }

    private static double cross(float[] points, int a, int b, int c) {
        double x = points[2 * a];
        double y = points[2 * a + 1];
        return (points[2 * b] - x) * (points[2 * c + 1] - y) - (points[2 * b + 1] - y) * (points[2 * c] - x);
    }
}
