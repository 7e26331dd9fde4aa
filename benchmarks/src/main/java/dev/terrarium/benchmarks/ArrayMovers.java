package dev.terrarium.benchmarks;

import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The floor: four arrays and a loop. */
@State(Scope.Thread)
public class ArrayMovers implements Movers {
    final float[] x = new float[COUNT];
    final float[] y = new float[COUNT];
    final float[] dx = new float[COUNT];
    final float[] dy = new float[COUNT];

    public ArrayMovers() {
        for (int i = 0; i < COUNT; i++) {
            x[i] = Movers.startX(i);
            y[i] = Movers.startY(i);
            dx[i] = Movers.speedX(i);
            dy[i] = Movers.speedY(i);
        }
    }

    @Override
    public void move() {
        move(x, y, dx, dy);
    }

    private static void move(float[] x, float[] y, float[] dx, float[] dy) {
        for (int i = 0; i < x.length; i++) {
            x[i] += dx[i] * DT;
            y[i] += dy[i] * DT;
        }
    }

    @Override
    public float x(int entity) {
        return x[entity];
    }

    @Override
    public float y(int entity) {
        return y[entity];
    }
}
