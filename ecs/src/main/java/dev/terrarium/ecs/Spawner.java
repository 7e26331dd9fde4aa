package dev.terrarium.ecs;

/** Spawns entities from one {@link Bundle}, through code that is made for it. Get it from {@link World#spawner} or {@link Commands#spawner}. */
public interface Spawner<B> {
    /** Does what {@code spawn} does on the world or the commands that it came from. */
    Entity spawn(B bundle);
}
