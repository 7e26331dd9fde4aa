package dev.terrarium.ecs;

/** Spawns entities from one {@link Bundle}, through code that is made for it. Get it from {@link World#spawner}, and keep it. */
public interface Spawner<B> {
    /** Does what {@link World#spawn} does. */
    Entity spawn(B bundle);
}
