package dev.terrarium.engine.render;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Paints smooth discs and rings. A small one is worked out once, as a stamp of the pixels that it covers. */
final class CirclePainter {
    private interface Plot {
        void at(int x, int y, int coverage);
    }

    private static final int LARGEST_STAMP = 96;
    /** Stamps are kept for strokes in steps of a quarter of a pixel. */
    private static final int STROKE_STEPS = 4;

    private static final int MOST_STAMPED_PIXELS = 1 << 21;

    // By diameter and then stroke.
    private final @Nullable Stamp[][] stamps = new Stamp[LARGEST_STAMP + 1][LARGEST_STAMP * STROKE_STEPS / 2 + 1];
    private int stampedPixels;

    /** A stroke of 0 fills it. */
    void paint(Raster raster, float centreX, float centreY, float diameter, float stroke, int rgb, int alpha) {
        float line = stroke <= 0 || 2 * stroke >= diameter ? 0 : stroke;
        if (diameter > LARGEST_STAMP) {
            trace(
                    centreX,
                    centreY,
                    diameter / 2,
                    line,
                    raster.width(),
                    raster.height(),
                    (x, y, coverage) -> raster.blend(x, y, rgb, coverage * alpha / 255));
            return;
        }
        int size = Math.max(1, Math.round(diameter));
        int left = ShapePainter.snap(centreX - size / 2f);
        int top = ShapePainter.snap(centreY - size / 2f);
        stamp(size, Math.round(line * STROKE_STEPS)).paint(raster, left, top, rgb, alpha);
    }

    private Stamp stamp(int size, int strokeSteps) {
        Stamp stamp = stamps[size][strokeSteps];
        if (stamp == null) {
            IntStream.Builder pixels = IntStream.builder();
            trace(
                    size / 2f,
                    size / 2f,
                    size / 2f,
                    (float) strokeSteps / STROKE_STEPS,
                    size,
                    size,
                    (x, y, coverage) -> pixels.add(x << 16 | y << 8 | coverage));
            stamp = new Stamp(size, pixels.build().toArray());
            stampedPixels += stamp.size();
            if (stampedPixels > MOST_STAMPED_PIXELS) {
                Arrays.stream(stamps).forEach(byStroke -> Arrays.fill(byStroke, null));
                stampedPixels = stamp.size();
            }
            stamps[size][strokeSteps] = stamp;
        }
        return stamp;
    }

    /** Visits the covered pixels within a clip, stepping over a ring's hole. */
    private static void trace(
            double centreX, double centreY, double radius, double stroke, int clipWidth, int clipHeight, Plot plot) {
        double inner = stroke == 0 ? -1 : radius - stroke;
        for (int y = (int) Math.max(0, centreY - radius - 1); y < clipHeight && y < centreY + radius + 1; y++) {
            double dy = y + 0.5 - centreY;
            double reach = halfChord(radius + 0.5, dy);
            double hole = halfChord(inner - 0.5, dy);
            for (int x = (int) Math.max(0, centreX - reach); x < clipWidth && x < centreX + reach; x++) {
                double dx = x + 0.5 - centreX;
                if (Math.abs(dx) < hole) {
                    x = Math.max(x, (int) (centreX + hole) - 1);
                    continue;
                }
                double distance = Math.sqrt(dx * dx + dy * dy);
                int coverage = ShapePainter.coverage(radius - distance) - ShapePainter.coverage(inner - distance);
                if (coverage > 0) {
                    plot.at(x, y, coverage);
                }
            }
        }
    }

    private static double halfChord(double radius, double dy) {
        return radius > Math.abs(dy) ? Math.sqrt(radius * radius - dy * dy) : 0;
    }
}
