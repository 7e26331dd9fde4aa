package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.TearDown;

/** The speed-up from a second thread, for one heavy system and for two independent ones, against a hand-written split. */
public class ThreadsBenchmark extends Defaults {
    final World world = new World();
    final float[] heat = new float[Movers.COUNT];
    final float[] charge = new float[Movers.COUNT];

    private final Schedule heavyOnOne = new Schedule().add(ChurnSystems.HEAT);
    private final Schedule heavyOnTwo = new Schedule().add(ChurnSystems.HEAT).threads(2);
    private final Schedule pairOnOne = new Schedule().add(ChurnSystems.HEAT).add(ChurnSystems.CHARGE);
    private final Schedule pairOnTwo =
            new Schedule().add(ChurnSystems.HEAT).add(ChurnSystems.CHARGE).threads(2);
    private final ExecutorService helper = Executors.newSingleThreadExecutor();

    public ThreadsBenchmark() {
        for (int i = 0; i < Movers.COUNT; i++) {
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
    public void heavyTerrariumOne() {
        heavyOnOne.run(world);
    }

    @Benchmark
    public void heavyTerrariumTwo() {
        heavyOnTwo.run(world);
    }

    @Benchmark
    public void heavyArraysOne() {
        churn(heat, 0, heat.length);
    }

    @Benchmark
    public void heavyArraysTwo() throws InterruptedException, ExecutionException {
        Future<?> otherHalf = helper.submit(() -> churn(heat, heat.length / 2, heat.length));
        churn(heat, 0, heat.length / 2);
        otherHalf.get();
    }

    @Benchmark
    public void pairTerrariumOne() {
        pairOnOne.run(world);
    }

    @Benchmark
    public void pairTerrariumTwo() {
        pairOnTwo.run(world);
    }

    @Benchmark
    public void pairArraysOne() {
        churn(heat, 0, heat.length);
        churn(charge, 0, charge.length);
    }

    @Benchmark
    public void pairArraysTwo() throws InterruptedException, ExecutionException {
        Future<?> other = helper.submit(() -> churn(charge, 0, charge.length));
        churn(heat, 0, heat.length);
        other.get();
    }

    private static void churn(float[] values, int from, int to) {
        for (int i = from; i < to; i++) {
            values[i] = Churn.of(values[i]);
        }
    }
}
