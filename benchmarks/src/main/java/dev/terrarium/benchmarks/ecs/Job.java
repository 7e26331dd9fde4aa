package dev.terrarium.benchmarks.ecs;

import java.util.function.DoubleSupplier;

/**
 * Work that is ready to be repeated.
 *
 * @param back undoes {@code forth}, where that is part of the job
 * @param digest a sum over the state, which is the same for every contender that has done the same work
 */
public record Job(Runnable forth, Runnable back, DoubleSupplier digest) {
    public Job(Runnable forth, DoubleSupplier digest) {
        this(forth, () -> {}, digest);
    }

    public void run() {
        forth.run();
        back.run();
    }

    /** The digests after each half of three runs, added up. */
    public double trial() {
        double sum = 0;
        for (int run = 0; run < 3; run++) {
            forth.run();
            sum += digest.getAsDouble();
            back.run();
            sum += 2 * digest.getAsDouble();
        }
        return sum;
    }
}
