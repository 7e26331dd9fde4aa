package dev.terrarium.ecs.spi;

/** The annotation that a record carries. */
public enum RecordKind {
    COMPONENT,
    RESOURCE,
    EVENT,
    BUNDLE
}
