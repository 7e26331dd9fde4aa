package dev.terrarium.ecs;

/** Spawns entities from one {@link Bundle}, sooner than {@link World#spawn} and with no allocation. Get it from {@link World#spawner}, and keep it. */
public interface Spawner<B> {
    /** Does what {@link World#spawn} does. */
    Entity spawn(B bundle);
}
