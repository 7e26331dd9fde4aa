package dev.terrarium.ecs.spi;

/** What a generated mapper needs of a world. A value is passed in only on the slow paths, so that elsewhere the JIT can remove it. */
public interface Locator<T> {
    boolean has(long entity);

    /** Throws, with the verb in its message, if the entity is dead or lacks the component. */
    Lanes lanesOf(long entity, String verb);

    /** For an entity that has the component. */
    int rowOf(long entity);

    /** Whether a write has to go through {@link #set}. */
    boolean isWatched();

    void set(long entity, T value);

    /** Gives the entity an unwritten row and returns it, or -1 if there is more to do than that. Then it takes {@link #put}. */
    int addRow(long entity);

    /** For an entity that has just been given a row. */
    Lanes lanesOfAdded(long entity);

    void put(long entity, T value);

    boolean remove(long entity);
}
