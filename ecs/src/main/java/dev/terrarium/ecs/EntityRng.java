package dev.terrarium.ecs;

/**
 * As a parameter of a {@link PerEntity} system, random numbers that follow from the world's seed, the tick, the system's
 * name and the entity. They share no state, so unlike {@link Rng} they let the system be split across threads.
 */
public final class EntityRng extends Rng {
    /** A generator with the given seed, for calling a system's method directly. */
    public EntityRng(long seed) {
        super(seed);
    }
}
