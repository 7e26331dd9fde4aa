package dev.terrarium.ecs;

/** Where a component's values are kept. */
public enum Storage {
    /** Beside the entity's other components: the fastest to iterate. Adding or removing moves the entity's row. */
    TABLE,
    /** In a set of its own: the fastest to add and remove, and slower to iterate. */
    SPARSE
}
