package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.state.RandomState;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A seeded random generator (SplitMix64) that gives the same numbers on every platform. As a system's parameter it is
 * the world's own, which is part of the world's state.
 */
public sealed class Rng permits EntityRng {
    private long seed;
    private long state;

    /** A generator of its own, apart from any world's. */
    public Rng(long seed) {
        this.seed = seed;
        this.state = seed;
    }

    /** Starts again from a seed. */
    public final void reseed(long seed) {
        this.seed = seed;
        this.state = seed;
    }

    /** The seed that it last started from. */
    public final long seed() {
        return seed;
    }

    /** Any long. */
    public final long nextLong() {
        state += Hashing.GOLDEN;
        return Hashing.scramble(state);
    }

    /** An int from 0 up to, but not including, {@code bound}. */
    public final int nextInt(int bound) {
        return nextInt(0, bound);
    }

    /** An int from {@code origin} up to, but not including, {@code bound}. */
    public final int nextInt(int origin, int bound) {
        if (origin >= bound) {
            throw emptyRange(origin, bound);
        }
        // With 63 bits drawn for at most 32, the bias is under one part in two billion.
        return (int) (origin + (nextLong() >>> 1) % ((long) bound - origin));
    }

    /** A float from 0 up to, but not including, 1. */
    public final float nextFloat() {
        return (float) (nextLong() >>> 40) * 0x1p-24f;
    }

    /** A float from {@code origin} up to, but not including, {@code bound}. */
    public final float nextFloat(float origin, float bound) {
        if (!(origin < bound) || Float.isInfinite(origin) || Float.isInfinite(bound)) {
            throw emptyRange(origin, bound);
        }
        float value = (float) (origin + nextFloat() * ((double) bound - origin));
        return value < bound ? value : origin;
    }

    /** A double from 0 up to, but not including, 1. */
    public final double nextDouble() {
        return (double) (nextLong() >>> 11) * 0x1p-53;
    }

    /** True with the given probability. */
    public final boolean chance(double probability) {
        return nextDouble() < probability;
    }

    /** One of the choices. */
    public final <T> T pick(List<? extends T> choices) {
        if (choices.isEmpty()) {
            throw new IllegalArgumentException("Cannot pick from an empty list.");
        }
        return choices.get(nextInt(choices.size()));
    }

    /**
     * One of the choices, each as likely as its share of the weights. One of weight 0 is never picked. It draws one number, and asks
     * for each weight once.
     *
     * <pre>{@code
     * Loot loot = random.pick(List.of(Loot.values()), Loot::weight);
     * }</pre>
     */
    public final <T> T pick(List<? extends T> choices, ToDoubleFunction<? super T> weight) {
        double[] totals = new double[choices.size()];
        double total = 0;
        int count = 0;
        for (T choice : choices) {
            double share = weight.applyAsDouble(choice);
            total += share;
            if (!(share >= 0) || Double.isInfinite(total)) {
                throw new IllegalArgumentException(
                        "A weight is 0 or more, and their sum is finite, but " + choice + " weighs " + share + ".");
            }
            totals[count++] = total;
        }
        if (total == 0) {
            throw new IllegalArgumentException(
                    "Cannot pick from " + count + " choices of which none weighs more than 0.");
        }
        double drawn = nextDouble() * total;
        int picked = 0;
        // Rounding can lift the number to the very total.
        while (totals[picked] <= drawn && totals[picked] < total) {
            picked++;
        }
        return choices.get(picked);
    }

    private static IllegalArgumentException emptyRange(Object origin, Object bound) {
        return new IllegalArgumentException("Cannot draw a number from " + origin + " up to " + bound
                + ": both must be finite, and the bound above the origin.");
    }

    /** This generator, as a part of a world's state. */
    final RandomState asState() {
        return new RandomState() {
            @Override
            public long seed() {
                return seed;
            }

            @Override
            public long position() {
                return state;
            }

            @Override
            public void resume(long fromSeed, long position) {
                seed = fromSeed;
                state = position;
            }
        };
    }
}
