package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Rng;

/** Boxes of 10 by 10 that drift in a square, of which they cover a tenth whatever their number. Each engine finds the overlaps after every step. */
abstract class Crowd {
    static final float SIDE = 10;

    final float extent;
    final float[] xs;
    final float[] ys;
    private final float[] dxs;
    private final float[] dys;

    Crowd(int count) {
        Rng random = new Rng(1);
        extent = (float) Math.sqrt(count * SIDE * SIDE * 10);
        xs = new float[count];
        ys = new float[count];
        dxs = new float[count];
        dys = new float[count];
        for (int i = 0; i < count; i++) {
            xs[i] = random.nextFloat(0, extent);
            ys[i] = random.nextFloat(0, extent);
            dxs[i] = random.nextFloat(-1.5f, 1.5f);
            dys[i] = random.nextFloat(-1.5f, 1.5f);
        }
    }

    /** Moves every box, and returns the number of overlapping pairs. */
    final int step() {
        for (int i = 0; i < xs.length; i++) {
            dxs[i] = xs[i] < 0 ? Math.abs(dxs[i]) : xs[i] > extent ? -Math.abs(dxs[i]) : dxs[i];
            dys[i] = ys[i] < 0 ? Math.abs(dys[i]) : ys[i] > extent ? -Math.abs(dys[i]) : dys[i];
            xs[i] += dxs[i];
            ys[i] += dys[i];
        }
        return overlaps();
    }

    abstract int overlaps();
}
