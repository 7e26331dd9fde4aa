package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The speed-up from a second thread, for one heavy system and for two independent ones, against a hand-written split. */
public class ThreadsBenchmark extends Defaults {
    static final int COUNT = 100_000;
    /** Each variant's total time. They take turns within one benchmark, so that a noisy moment hits all four alike. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Nanos {
        public long terrariumOne;
        public long terrariumTwo;
        public long arraysOne;
        public long arraysTwo;
        private long lapStart;

        void start() {
            lapStart = System.nanoTime();
        }

        long lap() {
            long previous = lapStart;
            start();
            return lapStart - previous;
        }
    }

    final World world = new World();
    final float[] heat = new float[COUNT];
    final float[] charge = new float[COUNT];

    private final Schedule heavyOnOne = new Schedule().add(ChurnSystems.HEAT);
    private final Schedule heavyOnTwo = new Schedule().add(ChurnSystems.HEAT).threads(2);
    private final Schedule pairOnOne = new Schedule().add(ChurnSystems.HEAT).add(ChurnSystems.CHARGE);
    private final Schedule pairOnTwo =
            new Schedule().add(ChurnSystems.HEAT).add(ChurnSystems.CHARGE).threads(2);
    private final ExecutorService helper = Executors.newSingleThreadExecutor();

    public ThreadsBenchmark() {
        for (int i = 0; i < COUNT; i++) {
            heat[i] = i;
            charge[i] = 2 * i;
            world.spawn(new Churn.Heat(heat[i]), new Churn.Charge(charge[i]));
        }
    }

    @TearDown
    public void stopHelper() {
        helper.shutdown();
    }

    @Benchmark
    public void heavy(Nanos nanos) throws InterruptedException, ExecutionException {
        nanos.start();
        heavyOnOne.run(world);
        nanos.terrariumOne += nanos.lap();
        heavyOnTwo.run(world);
        nanos.terrariumTwo += nanos.lap();
        churn(heat, 0, heat.length);
        nanos.arraysOne += nanos.lap();
        Future<?> otherHalf = helper.submit(() -> churn(heat, heat.length / 2, heat.length));
        churn(heat, 0, heat.length / 2);
        otherHalf.get();
        nanos.arraysTwo += nanos.lap();
    }

    @Benchmark
    public void pair(Nanos nanos) throws InterruptedException, ExecutionException {
        nanos.start();
        pairOnOne.run(world);
        nanos.terrariumOne += nanos.lap();
        pairOnTwo.run(world);
        nanos.terrariumTwo += nanos.lap();
        churn(heat, 0, heat.length);
        churn(charge, 0, charge.length);
        nanos.arraysOne += nanos.lap();
        Future<?> other = helper.submit(() -> churn(charge, 0, charge.length));
        churn(heat, 0, heat.length);
        other.get();
        nanos.arraysTwo += nanos.lap();
    }

    private static void churn(float[] values, int from, int to) {
        for (int i = from; i < to; i++) {
            values[i] = Churn.of(values[i]);
        }
    }
}
