package dev.terrarium.benchmarks.ecs;

import java.util.stream.IntStream;

/** The floor: four arrays and a loop. */
final class HandWritten {
    private HandWritten() {}

    static Job move(int count) {
        float[] x = new float[count];
        float[] y = new float[count];
        float[] dx = new float[count];
        float[] dy = new float[count];
        for (int n = 0; n < count; n++) {
            x[n] = Work.x(n);
            y[n] = Work.y(n);
            dx[n] = Work.dx(n);
            dy[n] = Work.dy(n);
        }
        return new Job(
                () -> move(x, y, dx, dy),
                () -> IntStream.range(0, count)
                        .mapToDouble(n -> Work.digest(x[n], y[n]))
                        .sum());
    }

    private static void move(float[] x, float[] y, float[] dx, float[] dy) {
        for (int i = 0; i < x.length; i++) {
            x[i] += dx[i] * Work.DT;
            y[i] += dy[i] * Work.DT;
        }
    }
}
