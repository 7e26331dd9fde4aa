package dev.terrarium.ecs.spi;

/** Finds one component of any entity, for a generated lookup. Entities are passed as their bits. */
public interface Locator<T> {
    boolean has(long entity);

    /** The lanes that hold the entity's component. Throws if it has none. */
    Lanes lanesOf(long entity);

    /** The entity's row in the lanes that {@link #lanesOf} has just returned. */
    int rowOf(long entity);

    void set(long entity, T value);
}
