package dev.terrarium.ecs;

/** Reads and replaces one component of any entity. */
public interface MutLookup<T> extends Lookup<T> {
    /** Replaces the entity's component at once. Throws if the entity is dead or has none. */
    void set(Entity entity, T value);
}
