package dev.terrarium.ecs.spi;

/** How a record's values are kept. */
public enum Trait {
    SPARSE,
    TRACKED,
    RELATIVE_TO_PARENT,
    TRANSIENT
}
